import type { Fencer } from "../duel/fencer.ts";
import type { Rules } from "../duel/rules.ts";
import { type Stroke, strokeOf } from "../duel/strokes.ts";
import {
  type ActionName,
  type Exchange,
  type MatchState,
  otherSeat,
  SEATS,
  type Seat,
  toTicks,
} from "../duel/terms.ts";

/** How a fencer spent a tick. `cover` is a parry that protects, and `window` is being free to riposte. */
export type Spell = "windup" | "strike" | "cover" | "debt" | "recover" | "window" | "touched";

type Pose = Pick<Fencer, "action" | "phase" | "phaseTicks" | "stroke" | "riposteTicks" | "whiffed">;

/** What the tape needs of a bout. A match has it all, and so has a picture of one between ticks. */
export interface Glimpse extends Record<Seat, Pose> {
  tick: number;
  state: MatchState;
  stateTicks: number;
  exchanges: readonly Exchange[];
}

/** Ticks spent in one way. Those after `Reading.now` are a forecast: what follows if no blade meets anybody. */
export interface Run {
  spell: Spell;
  action: ActionName | "";
  from: number;
  ticks: number;
}

/** The latest phrase: strokes that follow one another with no lull between. */
export interface Reading extends Record<Seat, Run[]> {
  /** The first tick on show. Runs may reach outside the span. */
  from: number;
  now: number;
  /** How many ticks sooner the player is free than the rival, from the latest miss, parry or clash. */
  advantage: number | null;
}

/** Ticks on show at once: enough for the whole of a lunge that misses, or is parried. */
export const TAPE_SPAN = 160;
const LULL_TICKS = 30;
const AHEAD_TICKS = 25;
/** Between glimpses this close, the earlier one's forecast is taken as what happened. */
const CLOSE_TICKS = 16;

/** `freeAt` is the tick on which the fencer may act again; null while that depends on whether a blade lands. */
type Cell = Pick<Run, "spell" | "action"> & { freeAt: number | null };
type Plan = [spell: Spell, ticks: number][];

const recovery = (stroke: Stroke, debtTicks: number): Plan => [
  ["debt", debtTicks],
  ["recover", stroke.recoverTicks],
];

const alike = (a: Cell | undefined, b: Cell | undefined) => a?.spell === b?.spell && a?.action === b?.action;

/**
 * The history behind a frame meter, for one bout. It may be shown the bout at any speed and in any order: ticks that
 * were skipped are worked out from the frame data where that can be done, and are otherwise left blank.
 */
export class FrameTape {
  private readonly known: Record<Seat, (Cell | undefined)[]> = { player: [], rival: [] };
  private readonly draft = { player: new Map<number, Cell>(), rival: new Map<number, Cell>() };
  private now = -1;
  private ended = false;

  /** False if there was nothing new to see. */
  observe(bout: Glimpse, rules: Rules): boolean {
    // The tape stops at a touch, and is left as it was through the pause and the salute.
    const ended = bout.state === "touch" || bout.state === "over";
    const now = ended ? bout.tick - Math.floor(bout.stateTicks) : bout.tick;
    if (now === this.now && ended === this.ended) return false;
    const follows = now > this.now && now - this.now <= CLOSE_TICKS;
    const since = follows ? this.now : now - 1;
    for (const seat of SEATS) if (!follows || this.ended) this.draft[seat].clear();
    for (const one of bout.exchanges.filter(({ tick }) => tick > since && tick <= now))
      this.draftVerdict(one, rules);

    for (const seat of SEATS) {
      if (bout.state === "fence") this.draftPose(seat, bout[seat], now);
      for (let tick = since + 1; tick <= now; tick++) this.known[seat][tick] = undefined;
      for (const [tick, cell] of this.draft[seat]) {
        if (tick > now) continue;
        this.known[seat][tick] = cell;
        this.draft[seat].delete(tick);
      }
      if (ended) this.draft[seat].clear();
    }
    this.now = now;
    this.ended = ended;
    return true;
  }

  /** Undefined for a tick that was spent on guard, or was not seen. */
  spellAt(seat: Seat, tick: number): Spell | undefined {
    return this.cell(seat, tick)?.spell;
  }

  read(): Reading {
    const { now } = this;
    const busy = (tick: number) => this.cell("player", tick) ?? this.cell("rival", tick);
    let last = now;
    while (last > 0 && !busy(last)) last--;
    // The tape scrolls only to show what is forecast, so a stroke that fits is never pushed off.
    let ahead = 1;
    while (ahead < AHEAD_TICKS && busy(last + ahead)) ahead++;
    const earliest = last + ahead - TAPE_SPAN;
    let first = last;
    for (let tick = last; tick > first - LULL_TICKS && first > earliest; tick--) if (busy(tick)) first = tick;
    const from = Math.max(first, earliest);
    const [player, rival] = [this.runs("player", from), this.runs("rival", from)];
    return { from, now, player, rival, advantage: this.advantageOf(player, rival) };
  }

  private cell(seat: Seat, tick: number): Cell | undefined {
    return tick > this.now ? this.draft[seat].get(tick) : this.known[seat][tick];
  }

  private runs(seat: Seat, from: number): Run[] {
    const runs: Run[] = [];
    let tick = from;
    while (this.cell(seat, tick) && alike(this.cell(seat, tick), this.cell(seat, tick - 1))) tick--;
    while (tick < from + TAPE_SPAN) {
      const start = tick++;
      const cell = this.cell(seat, start);
      if (!cell) continue;
      while (alike(this.cell(seat, tick), cell)) tick++;
      runs.push({ spell: cell.spell, action: cell.action, from: start, ticks: tick - start });
    }
    return runs;
  }

  /** Null before any debt, or if the other fencer was then in mid-stroke, with the outcome still open. */
  private advantageOf(player: Run[], rival: Run[]): number | null {
    const debts = [...player, ...rival].filter(({ spell, from }) => spell === "debt" && from <= this.now);
    if (debts.length === 0) return null;
    const at = Math.max(...debts.map(({ from }) => from));
    const [mine, his] = [this.known.player[at], this.known.rival[at]];
    if (mine?.freeAt === null || his?.freeAt === null) return null;
    return Math.max(at, his?.freeAt ?? at) - Math.max(at, mine?.freeAt ?? at);
  }

  /** Replaces the draft from `from` onwards. */
  private paint(seat: Seat, action: ActionName | "", from: number, plan: Plan): void {
    const draft = this.draft[seat];
    for (const tick of draft.keys()) if (tick >= from) draft.delete(tick);
    const end = plan.reduce((sum, [, ticks]) => sum + ticks, from);
    let tick = from;
    for (const [spell, ticks] of plan) {
      const freeAt = spell === "debt" || spell === "recover" ? end : spell === "window" ? from : null;
      const cell = { spell, action, freeAt };
      for (const until = tick + ticks; tick < until; tick++) draft.set(tick, cell);
    }
  }

  private draftVerdict({ seat, action, riposte, tick, verdict }: Exchange, rules: Rules): void {
    const stroke = strokeOf(action, riposte, rules);
    const foe = otherSeat(seat);
    if (verdict === "TOUCH") {
      this.paint(seat, action, tick, [["strike", 1]]);
      this.paint(foe, "", tick, [["touched", 1]]);
    } else if (verdict === "PARRIED" || verdict === "CLASH") {
      this.paint(seat, action, tick, recovery(stroke, stroke.parriedTicks));
      if (verdict === "PARRIED") this.paint(foe, "", tick, [["window", toTicks(rules.RIPOSTE_WINDOW)]]);
    }
  }

  private draftPose(seat: Seat, pose: Pose, now: number): void {
    const { action, phase, stroke } = pose;
    const began = now - Math.floor(pose.phaseTicks);
    const { windupTicks, activeTicks, whiffTicks, parriedTicks } = stroke;
    if (phase === "guard") {
      this.paint(seat, "", now, [["window", pose.riposteTicks]]);
    } else if (phase === "recover" && !pose.whiffed) {
      this.paint(seat, action, began - parriedTicks, recovery(stroke, parriedTicks));
    } else {
      const before = { windup: 0, active: windupTicks, recover: windupTicks + activeTicks + whiffTicks }[
        phase
      ];
      const blade: Plan =
        action === "parry"
          ? [["cover", windupTicks + activeTicks]]
          : [
              ["windup", windupTicks],
              ["strike", activeTicks],
            ];
      this.paint(seat, action, began - before, [...blade, ...recovery(stroke, whiffTicks)]);
    }
  }
}
