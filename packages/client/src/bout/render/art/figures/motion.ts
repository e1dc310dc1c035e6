import { otherSeat, type Seat } from "@hedgerow/shared/duel";
import type { BoutView } from "../../../../session/session.ts";
import type { Act, Cue, Manner } from "./act.ts";
import { afterTouch, ending, salute, type Touch, touchIn } from "./ceremony.ts";
import { Feet } from "./feet.ts";
import { keepAboveLawn } from "./measure.ts";
import { clamp, GUARD, POSE_KEYS, type Pose, posed, shortTurn } from "./pose.ts";
import { Ribbon } from "./ribbon.ts";
import { type Skeleton, skeletonOf } from "./skeleton.ts";
import { Sway } from "./sway.ts";
import { swordplay } from "./swordplay.ts";

/** What is left of a carried pose after each tick. */
const CARRY_FADE = 0.68;
/** A frame that is longer than this, or moves a fencer further, does not follow from the last. */
const MAX_FRAME_TICKS = 20;
const MAX_FRAME_METRES = 1.2;

/**
 * One fencer's body from frame to frame. It keeps the bout's time and never the wall's, so it is right when paused,
 * stepped or replayed at any speed. The pose comes from the view alone; only feet, cloth and blends have a memory.
 */
export class Motion {
  act: Act = { name: "", pose: GUARD, face: "calm", carry: 0 };
  pose: Pose = GUARD;
  skeleton: Skeleton = skeletonOf(GUARD);
  /** Where the fencer is drawn on the lawn. */
  x = 0;
  time = 0;
  lively = 1;
  readonly feet = new Feet();
  readonly sway = new Sway();
  readonly ribbon = new Ribbon();

  private readonly seat: Seat;
  private readonly carried = posed({});
  /** The last pose before its feet were planted. */
  private wanted = GUARD;
  private touch: Touch | null = null;
  private pace = 0;
  private last = { cut: Number.NaN, tick: 0, state: "", stateTicks: 0 };

  constructor(seat: Seat) {
    this.seat = seat;
  }

  update(view: BoutView, { guard, gloat }: Manner, reducedMotion: boolean): void {
    const me = view[this.seat];
    const foe = view[otherSeat(this.seat)];
    const elapsed = this.elapse(view);
    const ticks = elapsed ?? 0;
    this.time = elapsed === null ? view.tick : this.time + ticks;
    this.lively = reducedMotion ? 0 : 1;

    const touch = touchIn(view);
    // Over a network the call comes some ticks after the blow, and the held pose must still be seen whole.
    if (touch && elapsed !== null) touch.age = Math.min(touch.age, this.touch ? this.touch.age + ticks : 1);
    this.touch = touch;
    const gap = Math.abs(foe.x - me.x);
    const act = this.choose({ view, me, foe, gap, guard, gloat, time: this.time, lively: this.lively });

    const x = act.x ?? me.x;
    const fresh = elapsed === null || Math.abs(x - this.x) > MAX_FRAME_METRES;
    const moved = fresh ? 0 : (x - this.x) * me.facing * 100;
    if (fresh || ticks > 0) this.pace = fresh ? 0 : moved / ticks;
    const pose = keepAboveLawn(this.carry(act, ticks, fresh));
    const origin = x * me.facing * 100;
    // A held pose is a drawing of its own, feet and all.
    if (fresh || (act.held && act.name !== this.act.name)) this.feet.place(pose, origin);
    this.feet.follow(pose, origin, act.planted ? null : this.pace, ticks);

    const skeleton = skeletonOf(pose);
    if (fresh || reducedMotion) {
      this.sway.settle();
      this.ribbon.clear();
    } else if (ticks > 0) {
      const [from, to] = [this.skeleton.head, skeleton.head];
      if (!act.held)
        this.sway.follow({ x: (to.x - from.x + moved) / ticks, y: (to.y - from.y) / ticks }, ticks);
      this.ribbon.note(pose, origin, act.held ? ticks / 3 : ticks, act.swinging === true);
    }
    Object.assign(this, { act, pose, skeleton, x });
  }

  private choose(cue: Cue): Act {
    if (cue.view.state === "over") return ending(cue, this.touch);
    if (this.touch) return afterTouch(cue, this.touch);
    // An attack made on the stroke of allez may be drawn before the view's state has caught up.
    return cue.view.state === "salute" && cue.me.action === "" ? salute(cue) : swordplay(cue);
  }

  /** The ticks since the last frame, or null if this frame does not follow from it. */
  private elapse({ cut, tick, state, stateTicks }: BoutView): number | null {
    const { last } = this;
    const ticks =
      state === last.state
        ? stateTicks - last.stateTicks
        : tick - last.tick + (stateTicks % 1) - (last.stateTicks % 1);
    this.last = { cut, tick, state, stateTicks };
    return cut !== last.cut || Math.abs(ticks) > MAX_FRAME_TICKS ? null : clamp(ticks, 0, MAX_FRAME_TICKS);
  }

  /** Adds to the act's pose what is left of the movement before it. */
  private carry(act: Act, ticks: number, fresh: boolean): Pose {
    const { carried, wanted } = this;
    const pose = posed({}, act.pose);
    const changed = act.name !== this.act.name;
    const kept = fresh ? 0 : (act.fade ?? CARRY_FADE) ** ticks * (changed ? act.carry : 1);
    for (const key of POSE_KEYS) {
      const difference = changed ? wanted[key] - pose[key] : carried[key];
      carried[key] = (key === "aim" ? shortTurn(difference) : difference) * kept;
      pose[key] += carried[key];
    }
    this.wanted = posed({}, pose);
    return pose;
  }
}
