import { type Exchange, isAttack, otherSeat, type Seat, TICK_RATE } from "@hedgerow/shared/duel";
import { signal } from "@preact/signals";
import type { ExperienceStore, Skill } from "../../platform/experience.ts";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import type { HintKey } from "../../ui/text/first-bout.ts";
import { bandOf } from "../render/reach.ts";

/** What each hint teaches. It is given only until that has been learned. */
const TEACHES: Record<HintKey, Skill> = {
  step: "step",
  stepUnbanded: "step",
  thrust: "thrust",
  crowded: "sweep",
  sweep: "sweep",
  parry: "parry",
  parryUnbanded: "parry",
  parryLunge: "parry",
  riposte: "riposte",
  riposteFar: "riposte",
  riposteMissed: "riposte",
  punish: "punish",
  punishClose: "punish",
};

/** Hints outlast the reach bands, so those that speak of one have other words for then. */
const UNBANDED: Partial<Record<HintKey, HintKey>> = { step: "stepUnbanded", parry: "parryUnbanded" };

/** These name a chance that is about to pass, so they wait for nothing else to be read. */
export const URGENT_HINTS: readonly HintKey[] = ["riposte", "riposteFar", "punish", "punishClose"];

/** A hint stays at least this long, so that stepping on the edge of measure does not make two of them flicker. */
const READING_TICKS = 0.6 * TICK_RATE;
/** How long the advice that follows an exchange stands, a touch's pause included. */
const ADVICE_TICKS = 5 * TICK_RATE;

/** What an exchange shows that the fencer in `seat` can do. */
function skillsIn(exchange: Exchange, seat: Seat): Skill[] {
  const { verdict, action, riposte, into, intoPhase } = exchange;
  if (exchange.seat !== seat) return verdict === "PARRIED" ? ["parry"] : [];
  if (verdict !== "TOUCH") return [];
  if (riposte) return ["riposte"];
  const skills: Skill[] = action === "lunge" ? [] : [action];
  return isAttack(into) && intoPhase === "recover" ? [...skills, "punish"] : skills;
}

function chancesIn(view: BoutView, seat: Seat): HintKey[] {
  const [me, foe] = [view[seat], view[otherSeat(seat)]];
  // A lunge recoils, out of a thrust's reach.
  if (me.riposteTicks > 0) return [foe.action === "lunge" ? "riposteFar" : "riposte"];
  const foeMissed = foe.phase === "recover" && foe.whiffed && isAttack(foe.action);
  if (!foeMissed || me.phase !== "guard") return [];
  return [measureIn(view, seat) === "crowded" ? "punishClose" : "punish"];
}

/** What to do differently after the latest exchange, while that is fresh. */
function adviceIn({ exchanges, tick, ...view }: BoutView, seat: Seat): HintKey[] {
  const last = exchanges.at(-1);
  if (!last || tick - last.tick > ADVICE_TICKS) return [];
  if (last.seat === seat) return last.verdict === "PARRIED" ? ["sweep"] : [];
  if (last.verdict === "PARRIED") return view[seat].ripostePending ? [] : ["riposteMissed"];
  if (last.verdict !== "TOUCH") return [];
  if (last.riposte) return ["sweep"];
  if (last.action === "sweep") return [];
  return [last.action === "lunge" ? "parryLunge" : "parry"];
}

/** Where the foe stands, measured against a thrust. Null while the fencer is busy. */
function measureIn(view: BoutView, seat: Seat): "step" | "thrust" | "crowded" | null {
  const band = view[seat].phase === "guard" && bandOf(view[seat], "thrust", view.rules);
  if (!band) return null;
  const gap = view.rival.x - view.player.x;
  if (gap > band.far) return "step";
  return gap < band.near ? "crowded" : "thrust";
}

/** Watches a newcomer fence: notes what is done right, and chooses one hint at a time for what is not yet. */
export class Hints {
  readonly shown = signal<HintKey | null>(null);

  private readonly experience: ExperienceStore;
  private cut: number | null = null;
  private judgedSeq = 0;
  private shownTick = 0;
  private measure: ReturnType<typeof measureIn> = null;

  constructor(experience: ExperienceStore) {
    this.experience = experience;
  }

  /** Call on every frame. */
  update(view: BoutView, events: readonly BoutEvent[]): void {
    const { mySeat, tick } = view;
    if (!mySeat || !this.experience.needsHelp) {
      this.shown.value = null;
      return;
    }
    this.noteSkills(view, mySeat);
    if (events.some(({ kind }) => kind === "over") && view.exchanges.length > 0) this.experience.noteBout();

    const isFencing = view.state === "fence" && !view.paused;
    const wanted = isFencing ? this.choose(view, mySeat) : null;
    const shown = this.shown.peek();
    const isUrgent = URGENT_HINTS.some((key) => key === wanted || key === shown);
    const isBeingRead = shown && isFencing && !isUrgent && tick - this.shownTick < READING_TICKS;
    if (wanted === shown || isBeingRead) return;
    this.shownTick = tick;
    this.shown.value = wanted;
  }

  private choose(view: BoutView, seat: Seat): HintKey | null {
    const keys = [...chancesIn(view, seat), ...adviceIn(view, seat), this.measure];
    const key = keys.find((key) => key && this.experience.needsHint(TEACHES[key]));
    if (!key) return null;
    return this.experience.needsBands ? key : (UNBANDED[key] ?? key);
  }

  private noteSkills(view: BoutView, seat: Seat): void {
    const { exchanges, cut } = view;
    // What was fenced before a cut, as before a reload, has been counted already.
    const fresh = cut === this.cut ? exchanges.filter(({ seq }) => seq > this.judgedSeq) : [];
    this.cut = cut;
    this.judgedSeq = exchanges.at(-1)?.seq ?? 0;
    for (const skill of fresh.flatMap((one) => skillsIn(one, seat))) this.experience.noteSkill(skill);

    const measure = measureIn(view, seat);
    if (this.measure === "step" && measure === "thrust" && view[seat].speed > 0)
      this.experience.noteSkill("step");
    this.measure = measure;
  }
}
