import type { SeatController } from "@hedgerow/shared/duel";
import { type Intent, otherSeat, type Seat, type Simulation } from "@hedgerow/shared/duel";
import type { BoutView } from "../../packages/client/src/session/session.ts";

/** Sits behind a bot's shoulder, and notes what its screen shows. */
export class Witness {
  /** For each of the foe's thrusts: the ticks between the first frame that shows it and the last moment to parry. */
  readonly ticksToAnswer: number[] = [];
  presses = 0;
  shownNextFrame = 0;
  withdrawn = 0;

  /** The ticks on screen at which he parried an attack that was still winding up, and saw his parry go up. */
  private readonly timelyParries: number[] = [];
  private readonly seat: Seat;
  private readonly bot: SeatController;
  private readonly lines = [0];
  private parriedAt = -1;
  private awaited: ((view: BoutView) => boolean) | null = null;
  private last = { tick: 0, move: 0, foeAction: "", winner: null as Seat | null };

  constructor(seat: Seat, bot: SeatController) {
    this.seat = seat;
    this.bot = bot;
  }

  readonly hands = (view: BoutView, effectiveTick: number): Intent => {
    const { last, seat } = this;
    const me = view[seat];
    const foe = view[otherSeat(seat)];
    // A press that the foe's touch has overtaken has nothing to show.
    if (this.awaited && view.state === "fence" && !(foe.phase === "active" && view.tick <= last.tick)) {
      this.presses++;
      if (this.awaited(view)) this.shownNextFrame++;
    }
    this.awaited = null;
    if (this.parriedAt >= 0 && (me.action === "parry" || me.riposteTicks > 0))
      this.timelyParries.push(this.parriedAt);
    this.parriedAt = -1;
    if (view.line !== this.lines.at(-1)) this.lines.push(view.line);
    if (last.winner && view.winner !== last.winner) this.withdrawn++;
    if (foe.action === "thrust" && last.foeAction === "" && !foe.ripostePending && foe.phase !== "recover") {
      const sinceTicks = Math.floor(foe.phaseTicks) + (foe.phase === "active" ? foe.stroke.windupTicks : 0);
      this.ticksToAnswer.push(view.tick - sinceTicks + foe.stroke.windupTicks - effectiveTick);
    }

    const intent = this.bot.next(view);
    const { move, commit } = intent;
    if (view.state === "fence" && me.phase === "guard") {
      const { x, riposteTicks } = me;
      const hasRoom = Math.abs(foe.x - x) > view.rules.MIN_GAP + 0.2;
      // A parry that meets a blade at once is over on the same tick, and shows as the riposte window.
      if (commit)
        this.awaited = (next) => next[seat].action === commit || next[seat].riposteTicks > riposteTicks;
      else if (move === 1 && last.move === 0 && hasRoom) this.awaited = (next) => next[seat].x !== x;
      const canBeParried = (foe.action === "thrust" || foe.action === "lunge") && !foe.ripostePending;
      if (commit === "parry" && canBeParried && foe.phase === "windup") this.parriedAt = view.tick;
    }
    this.last = { tick: view.tick, move, foeAction: foe.action, winner: view.winner };
    return intent;
  };

  /** Sets what he was shown against what the server decided. */
  audit(match: Simulation) {
    const trueLines = new Set(match.exchanges.map(({ line }) => line));
    const verdicts = this.timelyParries
      .map(
        (tick) =>
          match.exchanges.find((exchange) => exchange.seat !== this.seat && exchange.tick >= tick)?.verdict,
      )
      .filter((verdict) => verdict === "PARRIED" || verdict === "TOUCH");
    return {
      withdrawn: this.withdrawn + this.lines.slice(1).filter((line) => !trueLines.has(line)).length,
      timelyParries: verdicts.length,
      honoured: verdicts.filter((verdict) => verdict === "PARRIED").length,
    };
  }
}

/** The hardest case for a parry: he stands, and presses it on the last picture that he gets of the foe's windup. */
export function lastMomentParrier(seat: Seat, ticksPerPicture: number): SeatController {
  return {
    next(view) {
      const { action, phase, phaseTicks, stroke } = (view as BoutView)[otherSeat(seat)];
      const isLast =
        action !== "parry" && phase === "windup" && phaseTicks >= stroke.windupTicks - ticksPerPicture;
      if (view[seat].phase !== "guard") return { move: 0 };
      return { move: 0, commit: isLast ? "parry" : view[seat].riposteTicks > 0 ? "thrust" : undefined };
    },
  };
}
