import "./dialog.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst } from "../input/focus.ts";

interface DialogProps {
  title: string;
  kicker?: string;
  /** Asked for by the browser, as by a phone's back gesture. Give the children a `data-back` button for the rest. */
  close: () => void;
  children: ComponentChildren;
}

/** A notice over the whole screen, for as long as it is rendered. Focus then returns to where it was. */
export function Dialog({ title, kicker, close, children }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    focusFirst();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class="notice-dialog" aria-labelledby={heading} onCancel={close}>
      <div class="card notice">
        <header>
          {kicker && <p class="kicker">{kicker}</p>}
          <h2 id={heading}>{title}</h2>
        </header>
        {children}
      </div>
    </dialog>
  );
}
