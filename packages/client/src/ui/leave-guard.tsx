import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LeaveGuard } from "../platform/router.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { useServices } from "./services.ts";

/**
 * While `atStake`, Back, a swipe, a link (and so Escape, where it presses one) or a dropped file goes nowhere, and
 * calls `ask`, which should open the screen's menu. The way out is then a `LeaveLink`, or `router.go`.
 */
export function useLeaveGuard(atStake: boolean, ask: LeaveGuard): void {
  const { router } = useServices();
  const latest = useRef(ask);
  latest.current = ask;
  useLayoutEffect(() => (atStake ? router.guard((to) => latest.current(to)) : undefined), [atStake]);
}

interface LeaveLinkProps extends Pick<ComponentProps<"a">, "class" | "children"> {
  to: string;
  onLeave?: (() => void) | undefined;
}

/** A link whose words say that it leaves, and which no guard stops. */
export function LeaveLink({ to, onLeave, ...props }: LeaveLinkProps) {
  const { router } = useServices();
  function leave(event: MouseEvent): void {
    // With a modifier, it opens in another tab and this one stays.
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    onLeave?.();
    router.go(to);
  }
  return <a class="button" {...props} href={to} onClick={leave} />;
}

interface AskBeforeLeavingProps extends Pick<LeaveLinkProps, "onLeave"> {
  title: string;
  /** The words on the button that leaves. */
  leave: string;
  /** What would be lost. */
  children: ComponentChildren;
}

/** The guard for a screen with no menu. Render it for as long as something is at stake. */
export function AskBeforeLeaving({ title, leave, onLeave, children }: AskBeforeLeavingProps) {
  const [to, setTo] = useState<string | null>(null);
  useLeaveGuard(true, setTo);
  if (to === null) return null;
  const stay = () => setTo(null);
  return (
    <Dialog title={title} close={stay}>
      <p class="centred">{children}</p>
      <div class="row centred">
        <Button class="primary" onClick={stay} data-back data-first>
          Stay
        </Button>
        <LeaveLink class="button danger" to={to} onLeave={onLeave}>
          {leave}
        </LeaveLink>
      </div>
    </Dialog>
  );
}
