import type { Rules } from "../duel/rules.ts";
import type { Observation } from "../duel/seat-controller.ts";
import { NO_STROKE, type Stroke, strokeOf } from "../duel/strokes.ts";
import { type ActionName, type Intent, type Seat, TICK_RATE, toTicks } from "../duel/terms.ts";
import { Glimpse, wholeTicks } from "./glimpse.ts";

const MEMORY_TICKS = 64;
const SLOT = MEMORY_TICKS - 1;

/**
 * What a bot knows, a reaction time late. Everything observed waits in a queue until `advance` lets it through,
 * the fencer's own pose included, since that would give away a parry or a clash. Where the bot will be when its
 * next intent acts is worked out from the last pose seen and the intents given since.
 */
export class Sight {
  readonly rules: Rules;
  /** Metres a tick. */
  readonly advancePace: number;
  readonly retreatPace: number;
  /** The tick on which the intent now being chosen will act. */
  at: number;
  /** The latest glimpse let through, and the one before it. */
  seen: Glimpse;
  before: Glimpse;

  private readonly facing: number;
  private readonly leadTicks: number;
  private readonly saluteTicks: number;
  private readonly glimpses = Array.from({ length: MEMORY_TICKS }, () => new Glimpse());
  /** Metres that the bot's own intents should have carried it by the end of each tick. */
  private readonly travelled = new Float64Array(MEMORY_TICKS);
  private newest = MEMORY_TICKS;
  private seenTick = MEMORY_TICKS;
  private stroke: Stroke = NO_STROKE;
  private committedAt = 0;

  /** `leadTicks` pass between choosing an intent and its acting. */
  constructor(seat: Seat, rules: Rules, leadTicks: number) {
    this.rules = rules;
    this.facing = seat === "player" ? 1 : -1;
    this.leadTicks = leadTicks;
    this.advancePace = rules.WALK_SPEED / TICK_RATE;
    this.retreatPace = this.advancePace * rules.RETREAT_FACTOR;
    this.saluteTicks = toTicks(rules.SALUTE_TIME);
    this.at = this.newest + 1 + leadTicks;
    this.seen = this.glimpseAt(this.seenTick);
    this.before = this.seen;
  }

  /** Call once before each step. */
  observe(observation: Observation): void {
    const last = this.glimpseAt(this.newest++);
    this.glimpseAt(this.newest).read(observation, this.facing, this.newest, last, this.rules);
    this.at = this.newest + 1 + this.leadTicks;
  }

  /** Lets the next glimpse through, if it will be `reactionTicks` old when the intent acts. */
  advance(reactionTicks: number): boolean {
    if (this.seenTick >= this.at - reactionTicks || this.seenTick === this.newest) return false;
    this.before = this.seen;
    this.seen = this.glimpseAt(++this.seenTick);
    return true;
  }

  /** The stroke, if any, that the foe had begun `reactionTicks` before the intent acts and that is not yet seen. */
  tellAt(reactionTicks: number): ActionName | "" {
    const tick = Math.min(this.at - reactionTicks, this.newest);
    if (tick <= this.seenTick) return "";
    const { foe } = this.glimpseAt(tick);
    return foe.beganAt > this.seenTick ? foe.action : "";
  }

  /** Call once after choosing each intent. */
  noteIntent({ move, commit }: Intent): void {
    const { at } = this;
    if (commit && this.free) {
      this.stroke = this.strokeFor(commit);
      this.committedAt = at;
    }
    let stride = 0;
    if (this.free)
      stride = move > 0 ? this.advancePace : move < 0 ? -Math.min(this.retreatPace, this.room) : 0;
    else if (at - this.committedAt < this.stroke.windupTicks + this.stroke.activeTicks)
      stride = this.stroke.metresPerTick;
    this.travelled[at & SLOT] = this.travelledBy(at - 1) + stride;
  }

  /** The newest glimpse, which nothing that chooses an intent may look at. Training judges choices by it afterwards. */
  get present(): Glimpse {
    return this.glimpseAt(this.newest);
  }

  /** The fencers will be free to move when the intent acts. The allez is met on the salute's rhythm, as people meet it. */
  get live(): boolean {
    const { state, stateSince } = this.seen;
    return state === "fence" || (state === "salute" && this.at >= stateSince + this.saluteTicks);
  }

  get free(): boolean {
    const { at, committedAt } = this;
    const freeAt = committedAt > this.seenTick ? committedAt + wholeTicks(this.stroke) : this.seen.me.freeAt;
    return at >= freeAt && this.live;
  }

  get canRiposte(): boolean {
    return this.at < this.seen.me.riposteEnds && this.committedAt <= this.seenTick;
  }

  /** Metres left to retreat into. */
  get room(): number {
    const rearmost = Math.max(this.seen.ground - this.rules.LEASH, -this.rules.LAWN_HALF);
    return Math.max(0, this.myX(this.at - 1) - rearmost);
  }

  strokeFor(name: ActionName): Stroke {
    return strokeOf(name, this.canRiposte, this.rules);
  }

  /** Where the bot stands after `tick`, which lies between the last one seen and the last one chosen. */
  myX(tick: number): number {
    return this.seen.me.x + this.travelledBy(tick) - this.travelledBy(this.seenTick);
  }

  /** Where the foe should stand after `tick`. `foresight` is the share of the foe's walk that is expected to go on. */
  foeX(tick: number, foresight: number): number {
    const { foe } = this.seen;
    const ticks = tick - this.seenTick;
    if (foe.walk > 0) return foe.x - this.advancePace * ticks * foresight;
    if (foe.walk < 0) return this.furthestFoeX(this.seenTick + ticks * foresight);
    if (foe.action === "") return foe.x;
    const { windupTicks, activeTicks, metresPerTick, recoil } = foe.stroke;
    const outward = foe.armed
      ? Math.min(ticks, foe.beganAt + windupTicks + activeTicks - 1 - this.seenTick)
      : 0;
    const furthest = foe.x - metresPerTick * outward;
    return recoil ? Math.min(foe.beganX, furthest + metresPerTick * (ticks - outward)) : furthest;
  }

  /** Where the foe will stand after `tick` if it retreats all the while. */
  furthestFoeX(tick: number): number {
    const { foe, ground } = this.seen;
    const rearmost = Math.min(ground + this.rules.LEASH, this.rules.LAWN_HALF);
    return Math.min(rearmost, foe.x + this.retreatPace * (tick - this.seenTick));
  }

  /** The gap expected just before the intent acts. */
  gap(foresight: number): number {
    return this.foeX(this.at - 1, foresight) - this.myX(this.at - 1);
  }

  copyFrom(other: Sight): void {
    // Nothing older than `before` is read again, and a review makes thousands of copies.
    for (let tick = other.seenTick - 1; tick <= other.newest; tick++)
      this.glimpseAt(tick).copyFrom(other.glimpseAt(tick));
    this.travelled.set(other.travelled);
    this.at = other.at;
    this.newest = other.newest;
    this.seenTick = other.seenTick;
    this.seen = this.glimpseAt(other.seenTick);
    this.before = this.glimpseAt(other.seenTick - 1);
    this.stroke = other.stroke;
    this.committedAt = other.committedAt;
  }

  private glimpseAt(tick: number): Glimpse {
    return this.glimpses[tick & SLOT] as Glimpse;
  }

  private travelledBy(tick: number): number {
    return this.travelled[tick & SLOT] as number;
  }
}
