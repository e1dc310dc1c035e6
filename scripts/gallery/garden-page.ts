import type { NeighbourKey } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { createRenderer, type RenderOptions } from "../../packages/client/src/bout/render/renderer.ts";
import { boutOf } from "./bouts.ts";

/** A moment in a seeded bout between two bots. */
export interface Moment extends RenderOptions {
  neighbour: NeighbourKey | null;
  seed: number;
  /** The picture is taken `ticks` after the `nth` umpire's event whose name starts with `event`. */
  event: string;
  nth: number;
  ticks: number;
}

/** Drawing starts this long before the event, so that the camera has settled. */
const LEAD_TICKS = 40;

const renderer = createRenderer(document.body);
let nowMs = 0;

function tickOf(moment: Moment): number {
  const session = boutOf(moment.neighbour, moment.seed);
  const { match } = session;
  for (let seen = 0; seen < moment.nth && match.state !== "over"; ) {
    session.step();
    if (match.fxQueue.some((event) => event.startsWith(moment.event))) seen++;
  }
  return match.tick + moment.ticks;
}

async function showMoment(moment: Moment): Promise<void> {
  const ready = await renderer;
  const last = tickOf(moment);
  const session = boutOf(moment.neighbour, moment.seed);
  while (session.match.tick < last) {
    nowMs += TICK_MS;
    const events = session.advance(nowMs);
    if (session.match.tick <= last - moment.ticks - LEAD_TICKS) continue;
    ready.draw(session.view, events, nowMs, moment);
    await ready.painting();
  }
}

declare global {
  interface Window {
    showMoment: typeof showMoment;
  }
}
window.showMoment = showMoment;
