import type { BoutView } from "../../session/session.ts";

/** A little under two frames at 60 a second, so that jitter never makes it three. */
const FRAME_MS = 27;
const LIVELY_MS = 15_000;
/** Enough for a change of size, framing or scenery to be shown. It is all that a paused bout needs. */
const SETTLE_MS = 1200;
/** By now the camera has drawn back and the blades are up. */
const SALUTE_TICKS = 30;

/** Spares the battery behind the menus: 30 frames a second while somebody is there, and then none. */
export class BackdropPace {
  private stirredMs = 0;
  private heldMs = 0;
  private drawnMs = Number.NEGATIVE_INFINITY;

  /** Somebody has done something, or the picture has to change. */
  stir(nowMs: number): void {
    this.stirredMs = nowMs;
    this.hold(nowMs);
  }

  /** Keeps it from resting just now, while scenery is on its way. */
  hold(nowMs: number): void {
    this.heldMs = nowMs;
  }

  /** What to do with this frame. The picture comes to rest on a salute, where it does not look stuck. */
  turn(view: Pick<BoutView, "paused" | "state" | "stateTicks">, nowMs: number): "draw" | "skip" | "rest" {
    const isSaluting = view.state === "salute" && view.stateTicks >= SALUTE_TICKS;
    const isTired = view.paused || this.drawnMs - this.stirredMs > (isSaluting ? LIVELY_MS : 2 * LIVELY_MS);
    if (isTired && this.drawnMs - this.heldMs > SETTLE_MS) return "rest";
    if (nowMs - this.drawnMs < FRAME_MS) return "skip";
    this.drawnMs = nowMs;
    return "draw";
  }
}
