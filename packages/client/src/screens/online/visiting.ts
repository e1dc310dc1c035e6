/** The one room that this page is in. Its address is `#/join/CODE`, and going anywhere else is leaving it. */
import { normaliseCode } from "@hedgerow/shared/protocol";
import { signal } from "@preact/signals";
import { loadScreen } from "../../app/screens.tsx";
import { openStage } from "../../bout/hud/render-host.ts";
import type { Caller, Visit } from "../../net/visit.ts";
import { identity } from "../../platform/identity.ts";
import { go, route } from "../../platform/router.ts";
import { settings } from "../../platform/settings.ts";

export const visiting = signal<Visit | null>(null);

export const caller = (): Caller => ({ name: settings.peek().name.trim(), identity: identity() });

/** The code in a link or a typed line. Chat programs add punctuation, and browsers escape spaces. */
export const codeIn = (text: string): string =>
  normaliseCode(text.replace(/^.*\/join\//s, "").replaceAll("%20", "")).replace(/\W.*$/s, "");

export function enter(visit: Visit): void {
  go(`#/join/${visit.room.peek().code}`, { replace: true });
  visiting.peek()?.leave();
  visiting.value = visit;
}

/** Two frames, in which a new garden takes its time to be painted. A hidden tab has none, and is not kept waiting. */
const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => requestAnimationFrame(done));
    setTimeout(done, 500);
  });

/** Nobody should be seated while the means to fence are still on their way. */
export async function prepare(): Promise<typeof import("../../net/arrive.ts")> {
  const [arrive] = await Promise.all([import("../../net/arrive.ts"), loadScreen("join"), openStage()]);
  await painted();
  return arrive;
}

route.subscribe(({ name, path }) => {
  const visit = visiting.peek();
  if (!visit || (name === "join" && codeIn(path[0] ?? "") === visit.room.peek().code)) return;
  visiting.value = null;
  visit.leave();
});
