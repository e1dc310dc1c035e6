import { CHOICES, type Choice, DECISION_TICKS } from "../bots/index.ts";
import { Playback, type Recording } from "../duel/recording.ts";
import { ACTION_NAMES, type Move, type Seat, TICK_RATE } from "../duel/terms.ts";
import { type Appraisal, Understudy } from "./understudy.ts";

/** One tick on which a fencer could act: what it had seen by then, and what it did. */
export interface Decision extends Appraisal {
  tick: number;
  choice: Choice;
}

const FOOTWORK = { [-1]: "back", 0: "stand", 1: "forward" } as const satisfies Record<Move, Choice>;

export const isStroke = (choice: Choice): boolean => ACTION_NAMES.some((name) => name === choice);

export const GLANCE_TICKS = TICK_RATE / 4;

/** The engine draws its choice afresh several times in a quarter of a second, and the first stroke drawn is made. */
export function sharesOf({ odds }: Pick<Decision, "odds">): Record<Choice, number> {
  const footwork = CHOICES.reduce((sum, choice, at) => sum + (isStroke(choice) ? 0 : (odds[at] ?? 0)), 0);
  const draws = GLANCE_TICKS / DECISION_TICKS;
  let drawsMade = 0;
  for (let draw = 0; draw < draws; draw++) drawsMade += footwork ** draw;
  const scaleOf = (choice: Choice) => (isStroke(choice) ? drawsMade : footwork ** (draws - 1));
  const shares = CHOICES.map((choice, at) => [choice, (odds[at] ?? 0) * scaleOf(choice)]);
  return Object.fromEntries(shares) as Record<Choice, number>;
}

/** Plays the bout again with the engine looking over one fencer's shoulder. */
export function* decisionsOf(recording: Recording, seat: Seat): Generator<Decision> {
  const playback = new Playback(recording);
  const { match } = playback;
  const fencer = match[seat];
  const understudy = new Understudy(seat, recording.rules);
  const made: Decision[] = [];
  const lookOn: Parameters<Playback["step"]>[0] = (intents) => {
    const intent = intents[seat];
    understudy.watch(match);
    const appraisal = match.state === "fence" ? understudy.appraise() : null;
    if (appraisal)
      made.push({ ...appraisal, tick: match.tick, choice: intent.commit ?? FOOTWORK[intent.move] });
    understudy.follow(intent);
  };
  while (playback.step(lookOn)) {
    const decision = made.pop();
    if (!decision) continue;
    // A press that came early is kept, and is judged on the tick on which its stroke begins.
    if (fencer.action && fencer.phase === "windup" && fencer.phaseTicks === 0)
      decision.choice = fencer.action;
    yield decision;
  }
}
