import { strokeOf } from "../duel/strokes.ts";
import type { ActionName } from "../duel/terms.ts";
import type { AiState } from "./ai-state.ts";
import { habitAfterTell, habitAfterTouch, habitAtSalute } from "./habits.ts";
import { rangeOf, walksIntoMeasure } from "./measure.ts";

/** Takes in every glimpse that is old enough, and learns from each. Nothing else tells a neighbour about the bout. */
export function watch(ai: AiState): void {
  const { sight, memory, personality } = ai;
  let ticks = memory.reactionTicks;
  const tell = sight.tellAt(personality.recognitionTicks(ticks, 1));
  if (tell !== "") {
    const sooner = personality.recognitionTicks(ticks, ai.opponent.familiarity(tell));
    if (sight.tellAt(sooner) === tell) ticks = sooner;
  }
  while (sight.advance(ticks)) notice(ai);
}

function notice(ai: AiState): void {
  const { sight, engagement } = ai;
  const { seen, before } = sight;
  const { foe } = seen;
  if (foe.action !== "" && foe.armed && foe.beganAt === seen.tick) noticeTell(ai, foe.action);
  // A parry that stops a blade on its first tick is never seen raised.
  else if (foe.riposteEnds > Math.max(seen.tick, before.foe.riposteEnds + 1) && !before.foe.armed)
    noticeTell(ai, "parry");
  if (before.foe.walk > 0 && foe.walk <= 0 && foe.action === "") noticeTurn(ai);
  if (engagement.unread) {
    if (walksIntoMeasure(sight)) engagement.footwork = "sweep";
    else if (foe.walk < 0 && seen.tick >= engagement.beganAt && engagement.footwork === "wait")
      engagement.footwork = "yield";
    if (seen.tick > engagement.watchUntil) learnReply(ai);
  }
  if (seen.state === "fence" && before.me.armed && !seen.me.armed && seen.me.action !== "") noticeFailure(ai);
  if (seen.state === before.state) return;
  if (before.state === "fence" && seen.ground !== before.ground) noticeTouch(ai, seen.ground > before.ground);
  // The second case is a neighbour seated in mid-phrase.
  if (seen.state === "salute" || before.state === "over") beginPhrase(ai);
}

/** A feint that comes within thrusting range can be hit, like any other walk into measure. */
function noticeTurn({ sight, opponent, engagement }: AiState): void {
  const gap = sight.before.foe.x - sight.before.me.x;
  if (engagement.situation !== "coming" || gap > rangeOf(strokeOf("thrust", false, sight.rules))) return;
  opponent.turnGap = gap;
  engagement.footwork = "sweep";
}

function noticeTell(ai: AiState, action: ActionName): void {
  const { sight, memory, personality, opponent, engagement, random } = ai;
  const { seen, before } = sight;
  if (!seen.foe.quick) opponent.noteStroke(action, personality.schooling.learning);
  if (engagement.unread && seen.tick >= engagement.beganAt - memory.reactionTicks) {
    const gap = before.foe.x - before.me.x;
    const harmless = engagement.situation === "coming" && needsNoGuess(ai, action, gap);
    if (!harmless) opponent[engagement.situation].noteGap(action, gap, personality.schooling.learning);
    learnReply(ai, harmless ? undefined : action);
  }
  engagement.afoot = false;
  memory.foeStirredAt = sight.at;
  memory.hesitateUntil = sight.at + personality.lapseTicks(seen.ground, random);
  memory.punishWith = "";
  habitAfterTell(ai);
}

/** An attack from out of range, or one slow enough to parry on sight, is met as a feint is: by waiting. */
function needsNoGuess({ sight, personality, opponent }: AiState, action: ActionName, gap: number): boolean {
  const { reach, metresPerTick, windupTicks, activeTicks } = sight.seen.foe.stroke;
  if (action === "parry") return false;
  if (gap > reach + metresPerTick * (windupTicks + activeTicks)) return true;
  const slowest = personality.mind.reactionTicks + personality.mind.jitterTicks;
  return (
    action !== "sweep" && personality.recognitionTicks(slowest, opponent.familiarity(action)) <= windupTicks
  );
}

export function learnReply({ opponent, engagement, personality }: AiState, stroke?: ActionName): void {
  const reply = stroke ?? engagement.footwork;
  const model = opponent[engagement.situation];
  if (engagement.situation === "coming")
    opponent.noteApproach(!!stroke || reply === "sweep", personality.schooling.learning);
  // A bait that drew nothing may only have been too shallow.
  if (engagement.play === "bait" && !stroke) model.noteHint(reply, personality.schooling.learning);
  else model.noteReply(reply, personality.schooling.learning);
  engagement.unread = false;
}

function settle({ opponent, engagement, personality }: AiState, result: 1 | -1): void {
  if (engagement.unsettled)
    opponent[engagement.situation].noteResult(engagement.option, result, personality.schooling.learning);
  engagement.unsettled = false;
}

/** The bot's stroke has ended in debt. That counts against the play, whether or not it is punished. */
function noticeFailure(ai: AiState): void {
  const { sight, engagement, memory, personality } = ai;
  const { me, foe } = sight.seen;
  if (me.beganAt < engagement.beganAt) return;
  settle(ai, -1);
  const { deepenMetres } = personality.schooling;
  const short = me.action !== "parry" && foe.x - me.x > me.stroke.reach && engagement.situation === "going";
  if (short) memory.deeper = (memory.deeper + 2 * deepenMetres) / 2;
}

function noticeTouch(ai: AiState, scored: boolean): void {
  const { me, tick } = ai.sight.before;
  // Hit on the way in, and not in debt, the bot has been going too deep.
  if (!scored && (me.armed || me.freeAt <= tick + 1)) ai.memory.deeper /= 2;
  settle(ai, scored ? 1 : -1);
  habitAfterTouch(ai, scored);
}

function beginPhrase(ai: AiState): void {
  const { sight, memory, personality, engagement, random } = ai;
  const { ground } = sight.seen;
  engagement.afoot = false;
  engagement.unread = false;
  engagement.unsettled = false;
  memory.reactionTicks = personality.reactionTicks(random);
  memory.margin = personality.margin(ground, random);
  memory.thinkLeft = personality.thinkTicks(ground, sight.at, random);
  memory.patienceLeft = personality.patienceTicks(ground, random);
  memory.backUntil = 0;
  habitAtSalute(ai);
}
