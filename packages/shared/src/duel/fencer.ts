import { clampX, resetX } from "./ground.ts";
import { type Rules, STOCK_RULES } from "./rules.ts";
import { NO_STROKE, type Stroke, strokeOf } from "./strokes.ts";
import {
  ACTION_NAMES,
  type ActionName,
  isAttack,
  type Phase,
  type Seat,
  SIDE,
  TICK_RATE,
  toTicks,
} from "./terms.ts";

/**
 * One fencer's body and blade. Time is kept in whole ticks, and `phaseTime` and `riposte` show it in seconds.
 * A touched fencer staggers, which is `recover` with no action, paying `HIT_STUN` as a debt.
 */
export class Fencer {
  readonly role: Seat;
  readonly facing: 1 | -1;
  readonly rules: Rules;
  /** The only thing that stops this fencer going forward. */
  foe: Fencer | null = null;

  x: number;
  /** The frame data of `action`. */
  stroke: Stroke = NO_STROKE;
  phase: Phase = "guard";
  /** Ticks spent in this phase; negative while a debt is being paid. */
  phaseTicks = 0;
  riposteTicks = 0;
  /** The last commitment met nothing. */
  whiffed = false;
  /** This attack has made its one contact. */
  contacted = false;
  frozen = false;
  /** Touches scored. */
  touches = 0;
  recoilLeft = 0;
  /** A commit that came early, and how much longer it is kept. */
  buffered: ActionName | "" = "";
  bufferTicks = 0;

  private doing: ActionName | "" = "";
  private riposting = false;

  constructor(role: Seat = "player", rules: Rules = STOCK_RULES) {
    this.role = role;
    this.facing = role === "player" ? 1 : -1;
    this.rules = rules;
    this.x = resetX(0, SIDE[role], rules);
  }

  get action(): ActionName | "" {
    return this.doing;
  }

  set action(name: ActionName | "") {
    this.takeUp(name, this.riposting);
  }

  /** The current attack is a riposte. */
  get ripostePending(): boolean {
    return this.riposting;
  }

  set ripostePending(on: boolean) {
    this.takeUp(this.doing, on);
  }

  get phaseTime(): number {
    return this.phaseTicks / TICK_RATE;
  }

  set phaseTime(seconds: number) {
    this.phaseTicks = toTicks(seconds);
  }

  /** Seconds of riposte window left. */
  get riposte(): number {
    return this.riposteTicks / TICK_RATE;
  }

  set riposte(seconds: number) {
    this.riposteTicks = toTicks(seconds);
  }

  isFree(): boolean {
    return this.phase === "guard" && !this.frozen;
  }

  isStriking(): boolean {
    return this.phase === "active" && !this.contacted && this.action !== "parry";
  }

  /** An attack has begun, and may yet land. */
  isThreatening(): boolean {
    return isAttack(this.action) && (this.phase === "windup" || this.isStriking());
  }

  /** Paying a debt: a real opening. */
  isOpen(): boolean {
    return this.phase === "recover" && this.phaseTicks < 0;
  }

  currentReach(): number {
    return this.stroke.reach;
  }

  currentMinReach(): number {
    return this.stroke.minReach;
  }

  /** True if the commitment began. Otherwise it is kept for `COMMIT_BUFFER`, in case the fencer comes free. */
  commit(name: ActionName): boolean {
    if (!ACTION_NAMES.includes(name)) return false;
    if (!this.isFree()) {
      this.buffered = name;
      this.bufferTicks = toTicks(this.rules.COMMIT_BUFFER);
      return false;
    }
    this.takeUp(name, isAttack(name) && this.riposteTicks > 0);
    if (this.riposting) this.riposteTicks = 0;
    this.buffered = "";
    this.bufferTicks = 0;
    this.whiffed = false;
    this.contacted = false;
    this.enter("windup");
    return true;
  }

  /**
   * Moves the body for `dt` seconds: on guard by `dir`, where 1 is towards the foe; in a stroke by its advance, and
   * afterwards by its recoil, whatever `dir` says. `room` is the most ground that may be gained.
   */
  walk(dir: number, dt: number, line: number, room = this.roomAhead()): void {
    const metres = this.stride(dir, dt);
    if (metres > 0) {
      const gained = Math.min(metres, room);
      this.x += this.facing * gained;
      if (this.stroke.recoil) this.recoilLeft += gained;
    } else if (metres < 0) {
      if (this.phase === "recover") this.recoilLeft += metres;
      this.giveGround(-metres, line);
    }
  }

  /** The metres towards the foe that `walk` would cover if nothing stood in the way. Frozen, a fencer only recoils. */
  stride(dir: number, dt: number): number {
    const { phase, rules, stroke } = this;
    const ticks = dt * TICK_RATE;
    if (phase === "recover") return -Math.min(this.recoilLeft, stroke.metresPerTick * ticks);
    if (this.frozen) return 0;
    if (phase !== "guard") {
      const ticksLeft = stroke.activeTicks + (phase === "windup" ? stroke.windupTicks : 0) - this.phaseTicks;
      return stroke.metresPerTick * Math.min(ticks, ticksLeft);
    }
    const speed = dir > 0 ? rules.WALK_SPEED : dir < 0 ? -rules.WALK_SPEED * rules.RETREAT_FACTOR : 0;
    return (speed / TICK_RATE) * ticks;
  }

  /** An advance stops at this gap, so that a stroke never crowds itself. */
  nearestGap(): number {
    return Math.max(this.rules.MIN_GAP, this.stroke.minReach);
  }

  /** Runs the timers on by one tick. True if an attack has just ended without meeting anybody. */
  age(): boolean {
    if (this.riposteTicks > 0) this.riposteTicks--;
    if (this.buffered !== "" && this.bufferTicks-- === 0) {
      this.buffered = "";
      this.bufferTicks = 0;
    }
    if (this.phase === "guard") return false;
    const { stroke } = this;
    this.phaseTicks++;
    if (this.phase === "windup") {
      if (this.phaseTicks >= stroke.windupTicks) this.enter("active");
    } else if (this.phase === "active") {
      if (this.phaseTicks < stroke.activeTicks) return false;
      this.whiffed = !this.contacted;
      this.enter("recover", this.whiffed ? stroke.whiffTicks : 0);
      return this.whiffed && this.action !== "parry";
    } else if (this.phaseTicks >= stroke.recoverTicks && this.recoilLeft === 0) {
      this.standOnGuard();
    }
    return false;
  }

  resetTo(line: number): void {
    this.resetAt(resetX(line, -this.facing, this.rules));
  }

  /** Drops whatever it was doing, and comes on guard where it stands, or where its lunge began. */
  resetInPlace(): void {
    this.resetAt(this.x - this.facing * this.recoilLeft);
  }

  private resetAt(x: number): void {
    this.standOnGuard();
    this.x = x;
    this.riposteTicks = 0;
    this.whiffed = false;
    this.buffered = "";
    this.bufferTicks = 0;
  }

  receiveTouch(): void {
    this.standOnGuard();
    this.riposteTicks = 0;
    this.whiffed = false;
    this.enter("recover", toTicks(this.rules.HIT_STUN));
  }

  beParried(): void {
    this.markContact();
    this.enter("recover", this.stroke.parriedTicks);
  }

  /** Without `line`, only the lawn's end limits the push. */
  clash(line = -this.facing * this.rules.LAWN_HALF): void {
    this.beParried();
    this.giveGround(this.rules.CLASH_PUSHBACK, line);
  }

  /** A parry that stopped a blade frees its fencer at once. */
  openRiposte(): void {
    this.standOnGuard();
    this.riposteTicks = toTicks(this.rules.RIPOSTE_WINDOW);
  }

  markContact(): void {
    this.contacted = true;
  }

  freeze(on: boolean): void {
    this.frozen = on;
  }

  copyFrom(other: Fencer): void {
    this.x = other.x;
    this.doing = other.doing;
    this.stroke = other.stroke;
    this.phase = other.phase;
    this.phaseTicks = other.phaseTicks;
    this.riposteTicks = other.riposteTicks;
    this.riposting = other.riposting;
    this.whiffed = other.whiffed;
    this.contacted = other.contacted;
    this.frozen = other.frozen;
    this.touches = other.touches;
    this.recoilLeft = other.recoilLeft;
    this.buffered = other.buffered;
    this.bufferTicks = other.bufferTicks;
  }

  /** Up to the foe, or to the lawn's far end for a fencer who has none. */
  private roomAhead(): number {
    const { facing, foe } = this;
    const limit = foe ? facing * foe.x - this.nearestGap() : this.rules.LAWN_HALF;
    return Math.max(0, limit - facing * this.x);
  }

  private giveGround(metres: number, line: number): void {
    const to = clampX(this.x - this.facing * metres, line, -this.facing, undefined, this.rules);
    // A post can leave a fencer beyond the leash. That stops a retreat; it does not drag anybody forward.
    if ((to - this.x) * this.facing < 0) this.x = to;
  }

  private takeUp(name: ActionName | "", isRiposte: boolean): void {
    this.doing = name;
    this.riposting = isRiposte;
    this.stroke = name === "" ? NO_STROKE : strokeOf(name, isRiposte, this.rules);
  }

  private enter(phase: Phase, debtTicks = 0): void {
    this.phase = phase;
    this.phaseTicks = 0 - debtTicks;
  }

  private standOnGuard(): void {
    this.takeUp("", false);
    this.contacted = false;
    this.recoilLeft = 0;
    this.enter("guard");
  }
}
