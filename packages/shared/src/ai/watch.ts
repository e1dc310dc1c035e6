import { strokeOf } from "../duel/strokes.ts";
import type { ActionName } from "../duel/terms.ts";
import { habitAfterTell, habitAfterTouch } from "./habits.ts";
import { rangeOf, walksIntoMeasure } from "./measure.ts";
import type { Wits } from "./wits.ts";

/** Takes in every glimpse that is old enough, and learns from each. Nothing else lets the bout into a neighbour's head. */
export function watch(wits: Wits): void {
  const { sight, thoughts, temper } = wits;
  let ticks = thoughts.reactionTicks;
  const tell = sight.tellAt(temper.recognitionTicks(ticks, 1));
  if (tell !== "") {
    const sooner = temper.recognitionTicks(ticks, wits.reading.familiarity(tell));
    if (sight.tellAt(sooner) === tell) ticks = sooner;
  }
  while (sight.advance(ticks)) notice(wits);
}

function notice(wits: Wits): void {
  const { sight, engagement } = wits;
  const { seen, before } = sight;
  const { foe } = seen;
  if (foe.action !== "" && foe.armed && foe.beganAt === seen.tick) noticeTell(wits, foe.action);
  // A parry that stops a blade on its first tick is never seen raised.
  else if (foe.riposteEnds > Math.max(seen.tick, before.foe.riposteEnds + 1) && !before.foe.armed)
    noticeTell(wits, "parry");
  if (before.foe.walk > 0 && foe.walk <= 0 && foe.action === "") noticeTurn(wits);
  if (engagement.unread) {
    if (walksIntoMeasure(sight)) engagement.footwork = "sweep";
    else if (foe.walk < 0 && seen.tick >= engagement.beganAt && engagement.footwork === "wait")
      engagement.footwork = "yield";
    if (seen.tick > engagement.watchUntil) learnDeed(wits);
  }
  if (seen.state === "fence" && before.me.armed && !seen.me.armed && seen.me.action !== "")
    noticeFailure(wits);
  if (seen.state === before.state) return;
  if (before.state === "fence" && seen.ground !== before.ground)
    noticeTouch(wits, seen.ground > before.ground);
  // The second case is a neighbour seated in mid-phrase.
  if (seen.state === "salute" || before.state === "over") beginPhrase(wits);
}

/** A feint that comes within thrusting range can be hit, like any other walk into measure. */
function noticeTurn({ sight, reading, engagement }: Wits): void {
  const gap = sight.before.foe.x - sight.before.me.x;
  if (engagement.setting !== "coming" || gap > rangeOf(strokeOf("thrust", false, sight.rules))) return;
  reading.turnGap = gap;
  engagement.footwork = "sweep";
}

function noticeTell(wits: Wits, action: ActionName): void {
  const { sight, thoughts, temper, reading, engagement, random } = wits;
  const { seen, before } = sight;
  if (!seen.foe.quick) reading.noteStroke(action, temper.schooling.learning);
  if (engagement.unread && seen.tick >= engagement.beganAt - thoughts.reactionTicks) {
    const gap = before.foe.x - before.me.x;
    const harmless = engagement.setting === "coming" && needsNoGuess(wits, action, gap);
    if (!harmless) reading[engagement.setting].noteGap(action, gap, temper.schooling.learning);
    learnDeed(wits, harmless ? undefined : action);
  }
  engagement.afoot = false;
  thoughts.foeStirredAt = sight.at;
  thoughts.hesitateUntil = sight.at + temper.lapseTicks(seen.ground, random);
  thoughts.punishWith = "";
  habitAfterTell(wits);
}

/** An attack from out of range, or one slow enough to parry on sight, is met as a feint is: by waiting. */
function needsNoGuess({ sight, temper, reading }: Wits, action: ActionName, gap: number): boolean {
  const { reach, metresPerTick, windupTicks, activeTicks } = sight.seen.foe.stroke;
  if (action === "parry") return false;
  if (gap > reach + metresPerTick * (windupTicks + activeTicks)) return true;
  const slowest = temper.mind.reactionTicks + temper.mind.jitterTicks;
  return action !== "sweep" && temper.recognitionTicks(slowest, reading.familiarity(action)) <= windupTicks;
}

export function learnDeed({ reading, engagement, temper }: Wits, stroke?: ActionName): void {
  const deed = stroke ?? engagement.footwork;
  const lessons = reading[engagement.setting];
  if (engagement.setting === "coming")
    reading.noteApproach(!!stroke || deed === "sweep", temper.schooling.learning);
  // A bait that drew nothing may only have been too shallow.
  if (engagement.play === "bait" && !stroke) lessons.noteHint(deed, temper.schooling.learning);
  else lessons.noteDeed(deed, temper.schooling.learning);
  engagement.unread = false;
}

function settle({ reading, engagement, temper }: Wits, result: 1 | -1): void {
  if (engagement.unsettled)
    reading[engagement.setting].noteResult(engagement.option, result, temper.schooling.learning);
  engagement.unsettled = false;
}

/** His stroke has ended in debt. That counts against the play, whether or not he is made to pay. */
function noticeFailure(wits: Wits): void {
  const { sight, engagement, thoughts, temper } = wits;
  const { me, foe } = sight.seen;
  if (me.beganAt < engagement.beganAt) return;
  settle(wits, -1);
  const { deepenMetres } = temper.schooling;
  const short = me.action !== "parry" && foe.x - me.x > me.stroke.reach && engagement.setting === "going";
  if (short) thoughts.deeper = (thoughts.deeper + 2 * deepenMetres) / 2;
}

function noticeTouch(wits: Wits, scored: boolean): void {
  const { me, tick } = wits.sight.before;
  // Hit on the way in, and not in debt, he has been going too deep.
  if (!scored && (me.armed || me.freeAt <= tick + 1)) wits.thoughts.deeper /= 2;
  settle(wits, scored ? 1 : -1);
  habitAfterTouch(wits, scored);
}

function beginPhrase({ sight, thoughts, temper, engagement, random }: Wits): void {
  const { ground } = sight.seen;
  engagement.afoot = false;
  engagement.unread = false;
  engagement.unsettled = false;
  thoughts.reactionTicks = temper.reactionTicks(random);
  thoughts.margin = temper.margin(ground, random);
  thoughts.thinkLeft = temper.thinkTicks(ground, sight.at, random);
  thoughts.patienceLeft = temper.patienceTicks(ground, random);
  thoughts.backUntil = 0;
}
