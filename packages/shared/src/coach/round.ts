import type { Simulation } from "../duel/simulation.ts";
import { reachOf } from "../duel/strokes.ts";
import { type ActionName, type Exchange, isAttack, toTicks } from "../duel/terms.ts";
import { Partner } from "./partner.ts";
import { rangeOf, type Task } from "./tasks.ts";

export type Miss =
  /** Pressed again and again during the salute. */
  | "wild"
  /** Answered with something that was not asked for. */
  | "other"
  | "short"
  | "crowded"
  | "parried"
  | "clash"
  /** Parried before there was anything to stop. */
  | "early"
  /** Was touched: with no answer in time; through a parry; with no lawn left behind. */
  | "late"
  | "swept"
  | "cornered"
  /** Let the opening close. */
  | "slow"
  /** Moved out of the way of a blade that was to be parried. */
  | "away";

export interface Outcome {
  task: Task;
  /** Null for a pass. */
  miss: Miss | null;
  /** For a pass: from the opening to the pupil's answer. */
  ticks: number;
  /** For `short`: by how much. */
  metres: number;
}

/** What to do at this moment. */
export type Cue = ActionName | "forward" | "back";

/** One press in the salute is eagerness. More is hoping that something lands. */
const SALUTE_PRESSES = 1;
/** After being touched, a press this late still shows how long the pupil took to see. */
const SIGHT_TICKS = 45;
/** Walking out of measure means this much further than a thrust's range. */
const CLEAR_METRES = 1;
/** A cue to strike leaves this much to spare, and a cue about a foe on the move comes this much sooner. */
const SPARE_METRES = 0.1;
const LEAD_METRES = 0.3;

/** One attempt at a task, from the salute to its outcome. The pupil has the player's seat. */
export class Round {
  readonly task: Task;
  readonly partner: Partner;
  outcome: Outcome | null = null;

  private readonly match: Simulation;
  private judgedSeq: number;
  private salutePresses = 0;
  private wentIn = false;
  private wasCornered = false;
  private openedAt: number | null = null;
  private answeredAt = 0;

  constructor(match: Simulation, task: Task) {
    this.match = match;
    this.task = task;
    this.partner = new Partner(match, task);
    this.judgedSeq = match.lastExchangeSeq;
  }

  /** Call after each step. */
  watch(): void {
    const { match } = this;
    const { player } = match;
    const began = player.phase === "windup" && player.phaseTicks === 0;
    const refused = player.bufferTicks === toTicks(match.tuning.COMMIT_BUFFER) && player.buffered;
    if (match.state === "salute") {
      if (refused) this.salutePresses++;
      return;
    }
    if (this.salutePresses > SALUTE_PRESSES) this.end("wild");
    if (began) this.answeredAt = match.tick;
    if (this.task.goal === "sight" && (began ? player.action : refused) === "parry") this.timeParry();
    for (const one of match.exchanges.filter(({ seq }) => seq > this.judgedSeq)) {
      if (one.seat === "player") this.judgePupil(one);
      else this.judgePartner(one);
    }
    this.judgedSeq = match.lastExchangeSeq;
    if (match.state === "fence") this.judgeStanding();
    else if (match.stateTicks >= Math.min(SIGHT_TICKS, toTicks(match.tuning.TOUCH_PAUSE) - 1))
      this.end("late");
  }

  get cue(): Cue | null {
    const { player, rival, gap, state, tuning } = this.match;
    const { goal, attack } = this.task;
    if (this.outcome || state !== "fence") return null;
    if (goal === "walk") return this.wentIn ? "back" : "forward";
    if (goal === "sight") return rival.action ? "parry" : null;
    if (goal === "touch") return null;
    if (goal === "punish" && this.openedAt === null)
      return rival.action || rival.x < this.restX ? "back" : null;
    if (goal === "parry" || goal === "riposte") {
      if (player.riposteTicks > 0) return "thrust";
      return this.openedAt === null && gap <= (attack?.at ?? 0) + LEAD_METRES ? "parry" : null;
    }
    // A lunge cannot catch a foe who is still recoiling.
    const far = gap > rangeOf("thrust", tuning) && rival.recoilLeft === 0;
    const stroke = goal === "punish" ? (far ? "lunge" : "thrust") : goal;
    const range = rangeOf(stroke, tuning);
    if (attack && this.openedAt === null) return gap <= range + LEAD_METRES ? stroke : null;
    if (gap < tuning.ACTIONS[stroke].minReach) return "back";
    return gap <= range - SPARE_METRES ? stroke : "forward";
  }

  private get restX(): number {
    return this.match.line + this.match.tuning.STANCE - SPARE_METRES;
  }

  private end(miss: Miss | null, metres = 0): void {
    const opening = this.openedAt ?? this.partner.arrivedAt ?? this.answeredAt;
    this.outcome ??= { task: this.task, miss, ticks: Math.max(0, this.answeredAt - opening), metres };
  }

  private timeParry(): void {
    this.answeredAt = this.match.tick;
    this.openedAt = this.partner.struckAt;
    this.end(this.openedAt === null ? "early" : null);
  }

  private judgePupil({ verdict, action, riposte, gap, into, intoPhase }: Exchange): void {
    const { goal } = this.task;
    if (verdict === "SHORT") this.end("short", gap - reachOf(action, riposte, this.match.tuning));
    else if (verdict === "CROWDED") this.end("crowded");
    else if (verdict === "PARRIED") this.end("parried");
    else if (verdict === "CLASH") this.end("clash");
    else if (goal === "touch" || goal === action || (goal === "riposte" && riposte)) this.end(null);
    else if (goal === "punish" && isAttack(into) && intoPhase === "recover") this.end(null);
    else this.end(this.openedAt === null ? "other" : "slow");
  }

  private judgePartner({ verdict, into, intoPhase, tick }: Exchange): void {
    const { goal } = this.task;
    if (verdict === "TOUCH") {
      if (goal === "sight") return;
      if (into === "parry") this.end(intoPhase === "recover" ? "early" : "swept");
      else this.end(this.wasCornered ? "cornered" : "late");
    } else if (verdict === "PARRIED") {
      if (goal === "parry") this.end(null);
      else if (goal !== "riposte" && goal !== "touch") this.end("other");
      this.openedAt = tick;
    } else if (verdict !== "CLASH") {
      if (goal === "parry" || goal === "riposte" || goal === "sight") this.end("away");
      this.openedAt = tick;
    }
  }

  private judgeStanding(): void {
    const { player, rival, gap, line, tuning } = this.match;
    this.wasCornered = line - player.x > tuning.LEASH - SPARE_METRES;
    if (this.task.goal === "walk") {
      const range = rangeOf("thrust", tuning);
      this.wentIn ||= gap <= range;
      if (player.action) this.end("other");
      else if (this.wentIn && gap >= range + CLEAR_METRES) this.end(null);
    }
    const underAttack = isAttack(rival.action) && rival.phase !== "recover";
    if (player.action === "parry" && player.whiffed && !underAttack) this.end("early");
    const striking = isAttack(player.action) && player.phase !== "recover";
    if (this.openedAt !== null && rival.isFree() && !striking) this.end("slow");
  }
}
