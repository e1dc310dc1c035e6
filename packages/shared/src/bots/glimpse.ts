import type { Rules } from "../duel/rules.ts";
import type { Observation, ObservedFencer } from "../duel/seat-controller.ts";
import { NO_STROKE, type Stroke, strokeOf } from "../duel/strokes.ts";
import { type ActionName, type MatchState, TICK_RATE } from "../duel/terms.ts";

/** A drawn fencer is smoothed, so one who stands still may seem to creep by less than this share of a pace. */
const STILL = 0.25;

/** One fencer on one tick. Ticks are the watcher's own count, and `x` grows the way that the watcher faces. */
export class Stance {
  x = 0;
  /** Walking towards the other fencer (1), away (-1) or neither. */
  walk = 0;
  action: ActionName | "" = "";
  stroke: Stroke = NO_STROKE;
  /** The stroke is a riposte. */
  quick = false;
  /** In windup or active. */
  armed = false;
  /** When and where the stroke began. */
  beganAt = -1;
  beganX = 0;
  /** The first tick on which this fencer can act again, if the stroke meets nothing. */
  freeAt = 0;
  /** The first tick on which an attack would no longer be a riposte. */
  riposteEnds = 0;

  read(seen: ObservedFencer, x: number, forward: number, tick: number, last: Stance, rules: Rules): void {
    const { action, phase } = seen;
    const phaseTicks = Math.floor(seen.phaseTicks);
    const armed = phase === "windup" || phase === "active";
    const began = action !== "" && (action !== last.action || (armed && !last.armed));
    const paces = ((x - last.x) * forward * TICK_RATE) / rules.WALK_SPEED;
    const walking = phase === "guard" && last.action === "";
    this.walk = !walking ? 0 : paces > STILL ? 1 : paces < -STILL * rules.RETREAT_FACTOR ? -1 : 0;
    this.x = x;
    this.action = action;
    this.armed = armed;
    this.quick = began ? action !== "parry" && last.riposteEnds > tick : action !== "" && last.quick;
    const stroke = began ? strokeOf(action, this.quick, rules) : action === "" ? NO_STROKE : last.stroke;
    this.stroke = stroke;
    this.beganX = began ? last.x : last.beganX;
    this.riposteEnds = tick + seen.riposteTicks;
    if (armed) {
      this.beganAt = tick - phaseTicks - (phase === "active" ? stroke.windupTicks : 0);
      this.freeAt = this.beganAt + wholeTicks(stroke);
    } else {
      this.beganAt = last.beganAt;
      this.freeAt = phase === "guard" ? tick : tick + stroke.recoverTicks - phaseTicks;
    }
  }
}

/** From committing to being free again, for a stroke that meets nothing. */
export const wholeTicks = (stroke: Stroke): number =>
  stroke.windupTicks + stroke.activeTicks + stroke.whiffTicks + stroke.recoverTicks;

/** The bout as it stood after one step, from one fencer's side: the two seats see mirrored bouts alike. */
export class Glimpse {
  tick = -1;
  state: MatchState = "over";
  /** When `state` was first seen. */
  stateSince = 0;
  /** How far the line lies inside the foe's garden. */
  ground = 0;
  readonly me = new Stance();
  readonly foe = new Stance();

  read(seen: Observation, facing: number, tick: number, last: Glimpse, rules: Rules): void {
    const mine = facing > 0 ? seen.player : seen.rival;
    const theirs = facing > 0 ? seen.rival : seen.player;
    this.tick = tick;
    this.state = seen.state;
    this.stateSince = seen.state === last.state ? last.stateSince : tick;
    this.ground = seen.line * facing;
    // Being placed for a salute is not walking.
    const forward = seen.state === "fence" && last.state !== "over" ? 1 : 0;
    this.me.read(mine, mine.x * facing, forward, tick, last.me, rules);
    this.foe.read(theirs, theirs.x * facing, -forward, tick, last.foe, rules);
  }

  copyFrom(other: Glimpse): void {
    this.tick = other.tick;
    this.state = other.state;
    this.stateSince = other.stateSince;
    this.ground = other.ground;
    Object.assign(this.me, other.me);
    Object.assign(this.foe, other.foe);
  }
}
