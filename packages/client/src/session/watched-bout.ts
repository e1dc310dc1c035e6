import { type Simulation, TICK_MS } from "@hedgerow/shared/duel";
import { Follower } from "@hedgerow/shared/netcode";
import type { FeedMessages, Snapshot } from "@hedgerow/shared/protocol";
import type { BoutEvent, BoutView } from "./session.ts";
import { eventsOf, type Footing, noteFooting, showPoses, showVerdicts } from "./view.ts";

/** How far a spectator stays behind the last batch, on average: enough to ride out a late one. */
const CUSHION_TICKS = 14;
/** Further behind than this, it skips to the present. */
const MAX_CUSHION_TICKS = 90;

interface Frame {
  match: Simulation;
  events: BoutEvent[];
}

function frameOf(match: Simulation): Frame {
  return { match: match.clone(), events: eventsOf(match) };
}

/** A spectator's side of a live bout, from one snapshot on. It shows only what is final, a moment late, with no guesses. */
export class WatchedBout {
  readonly confirmed: Follower;

  private readonly view: BoutView;
  private readonly events: BoutEvent[];
  private readonly running: boolean;
  private readonly frames: Frame[] = [];
  private readonly from: Footing = { player: 0, rival: 0 };
  private shown: Simulation;
  private fraction = 0;
  private shownMs: number | null = null;

  constructor(snapshot: Snapshot, view: BoutView, events: BoutEvent[]) {
    this.view = view;
    this.events = events;
    this.running = snapshot.running;
    this.confirmed = Follower.from(snapshot);
    this.shown = this.confirmed.match.clone();
    noteFooting(this.from, this.shown);
  }

  /** False if this client's bout is not the server's. */
  batch([tick, checksum, ...pairs]: FeedMessages["b"]): boolean {
    this.confirmed.pending.push(...pairs);
    const frames = this.confirmed.confirm(tick, checksum, frameOf);
    this.frames.push(...(frames ?? []));
    if (this.frames.length > MAX_CUSHION_TICKS) this.skipTo(CUSHION_TICKS);
    return frames !== null;
  }

  /** Passes over frames until `left` remain. Their events are still given. */
  skipTo(left: number): void {
    while (this.frames.length > left) this.step();
  }

  show(nowMs: number): void {
    const { frames, view } = this;
    const elapsedTicks = Math.min(MAX_CUSHION_TICKS, Math.max(0, nowMs - (this.shownMs ?? nowMs)) / TICK_MS);
    this.shownMs = nowMs;
    // The cushion is kept by playing a little fast or slow.
    const pace = this.confirmed.match.state === "over" ? 1 : 1 + (frames.length - CUSHION_TICKS) / 120;
    this.fraction += elapsedTicks * pace;
    while (this.fraction >= 1 && this.step()) this.fraction--;
    this.fraction = Math.min(this.fraction, 0.999);
    showPoses(view, this.shown, this.from, this.fraction);
    showVerdicts(view, this.shown);
    view.paused = !this.running && this.shown.state !== "over" && this.shown.tick > 0;
  }

  private step(): boolean {
    const frame = this.frames.shift();
    if (!frame && this.shown.state !== "over") return false;
    noteFooting(this.from, this.shown);
    if (frame) {
      this.shown = frame.match;
      this.events.push(...frame.events);
    } else {
      this.shown.step();
    }
    return true;
  }
}
