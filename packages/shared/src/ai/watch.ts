import type { ActionName } from "../duel/terms.ts";
import { habitAfterTell, habitAfterTouch } from "./habits.ts";

import { walksIntoMeasure } from "./measure.ts";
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
  else if (foe.riposteEnds > before.foe.riposteEnds + 1 && !before.foe.armed) noticeTell(wits, "parry");
  if (engagement.unread) {
    if (foe.walk < 0 && seen.tick >= engagement.beganAt) engagement.yielded = true;
    // Unless he is coming in to parry, the answer is the one to a sweep: hit him on the way.
    if (engagement.setting === "coming" && walksIntoMeasure(sight))
      learnDeed(wits, wits.reading.parrier ? "parry" : "sweep");
    else if (seen.tick > engagement.watchUntil) learnDeed(wits);
  }
  if (seen.state === "fence" && before.me.armed && !seen.me.armed && seen.me.action !== "")
    noticeFailure(wits);
  if (seen.state === before.state) return;
  if (before.state === "fence" && seen.ground !== before.ground)
    noticeTouch(wits, seen.ground > before.ground);
  // The second case is a neighbour seated in mid-phrase.
  if (seen.state === "salute" || before.state === "over") beginPhrase(wits);
}

function noticeTell(wits: Wits, action: ActionName): void {
  const { sight, thoughts, temper, reading, engagement, random } = wits;
  const { seen, before } = sight;
  if (!seen.foe.quick) reading.noteStroke(action, temper.schooling.learning);
  if (engagement.unread && seen.tick >= engagement.beganAt - thoughts.reactionTicks) {
    reading[engagement.setting].noteGap(action, before.foe.x - before.me.x);
    learnDeed(wits, action);
  }
  engagement.afoot = false;
  thoughts.foeStirredAt = sight.at;
  thoughts.hesitateUntil = sight.at + temper.lapseTicks(seen.ground, random);
  thoughts.punishWith = "";
  habitAfterTell(wits);
}

export function learnDeed({ reading, engagement, temper }: Wits, stroke?: ActionName): void {
  const deed = stroke ?? (engagement.yielded ? "yield" : "wait");
  const lessons = reading[engagement.setting];
  if (engagement.setting === "coming") reading.noteApproach(!!stroke, temper.schooling.learning);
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
  if (wits.sight.seen.me.beganAt >= wits.engagement.beganAt) settle(wits, -1);
}

function noticeTouch(wits: Wits, scored: boolean): void {
  wits.thoughts.touches++;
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
  thoughts.thinkLeft = temper.thinkTicks(ground, thoughts.touches, random);
  thoughts.patienceLeft = temper.patienceTicks(ground, random);
  thoughts.backUntil = 0;
}
