import type { ActionName } from "../duel/terms.ts";
import { habitAfterTell, habitAfterTouch } from "./habits.ts";
import type { Deed } from "./plays.ts";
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
  if (engagement.unread && seen.tick > engagement.watchUntil) learnDeed(wits, "wait");
  if (seen.state === before.state) return;
  if (before.state === "fence" && seen.ground !== before.ground)
    noticeTouch(wits, seen.ground > before.ground);
  // The second case is a neighbour seated in mid-phrase.
  if (seen.state === "salute" || before.state === "over") beginPhrase(wits);
}

function noticeTell(wits: Wits, action: ActionName): void {
  const { sight, thoughts, temper, reading, engagement, random } = wits;
  const { seen, before } = sight;
  reading.noteStroke(action, temper.schooling.learning);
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

export function learnDeed({ reading, engagement, temper }: Wits, deed: Deed): void {
  reading[engagement.setting].noteDeed(deed, temper.schooling.learning);
  engagement.unread = false;
}

function noticeTouch(wits: Wits, scored: boolean): void {
  const { reading, engagement, temper } = wits;
  if (engagement.unsettled)
    reading[engagement.setting].noteResult(engagement.option, scored ? 1 : -1, temper.schooling.learning);
  habitAfterTouch(wits, scored);
}

function beginPhrase({ sight, thoughts, temper, engagement, random }: Wits): void {
  const { ground } = sight.seen;
  engagement.afoot = false;
  engagement.unread = false;
  engagement.unsettled = false;
  thoughts.reactionTicks = temper.reactionTicks(random);
  thoughts.margin = temper.margin(ground, random);
  thoughts.thinkLeft = temper.thinkTicks(ground, random);
  thoughts.patienceLeft = temper.patienceTicks(ground, random);
  thoughts.backUntil = 0;
}
