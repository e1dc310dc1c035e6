import type { ControllerOptions } from "../bots/bot.ts";
import { Random } from "../duel/random.ts";
import type { SeatController } from "../duel/seat-controller.ts";
import { ACTION_NAMES, type Intent, type Move } from "../duel/terms.ts";
import { type Policy, PolicyBot } from "./policy-bot.ts";

/** Walks in and thrusts, with a quick person's reactions (250 ms) and a good eye. The other tricks vary it. */
export const PLAIN_TRICK: Policy = {
  reactionTicks: 15,
  jitterTicks: 1,
  strokes: ["thrust"],
  depth: 0.05,
  slop: 0.05,
  foresight: 1,
  holdGap: 3.5,
  waitTicks: 0,
  givesGround: false,
  stepTicks: 0,
  feints: 0,
  feintGap: 3,
  punishes: [],
  defends: false,
};

/** 400 ms reactions, rough spacing, mixed strokes, and no idea yet of feints or of where the foe is going. */
const BEGINNER: Policy = {
  ...PLAIN_TRICK,
  reactionTicks: 24,
  jitterTicks: 4,
  strokes: ["thrust", "thrust", "thrust", "lunge", "lunge", "sweep", "parry"],
  depth: 0.1,
  slop: 0.4,
  foresight: 0,
  waitTicks: 15,
  punishes: ["thrust"],
};

/** As slow as the beginner, with half the eye. It hangs back, and has yet to see that a foe who missed stands open. */
const FIRST_TIMER: Policy = { ...BEGINNER, depth: 0, slop: 0.8, holdGap: 4.2, waitTicks: 45, punishes: [] };

/** A competent person, who wins on sight: every tick added to the reaction time costs bouts. */
export const REGULAR: Policy = {
  ...PLAIN_TRICK,
  jitterTicks: 2,
  strokes: ["thrust", "thrust", "thrust", "thrust", "lunge", "lunge", "parry", "sweep"],
  depth: 0,
  slop: 0.15,
  foresight: 0.6,
  holdGap: 3.7,
  waitTicks: 25,
  givesGround: true,
  feints: 0.35,
  punishes: ["thrust", "lunge", "sweep"],
  defends: true,
};

/** Slower than the regular, at 350 ms, but harder to read: it waits longer, goes deeper and sweeps more. */
const JOURNEYMAN: Policy = {
  ...REGULAR,
  reactionTicks: 21,
  jitterTicks: 3,
  strokes: ["thrust", "thrust", "thrust", "sweep", "lunge", "parry"],
  depth: 0.25,
  slop: 0.25,
  foresight: 0.3,
  holdGap: 3.75,
  waitTicks: 40,
  feints: 0.4,
  feintGap: 3.2,
};

/** The same game at 300 ms, with a better eye. */
const VETERAN: Policy = { ...JOURNEYMAN, reactionTicks: 18, jitterTicks: 2, slop: 0.2, feintGap: 3.15 };

/** 250 ms reactions, a good eye, and more feints than attacks. */
const EXPERT: Policy = {
  ...VETERAN,
  reactionTicks: 15,
  jitterTicks: 1,
  strokes: ["thrust", "thrust", "thrust", "sweep", "sweep", "sweep", "lunge", "parry", "parry"],
  slop: 0.1,
  waitTicks: 55,
  feints: 0.6,
  feintGap: 3,
};

/** About six presses a second of any stroke, leaning on the forward key. */
function masher({ seed }: ControllerOptions): SeatController {
  const random = new Random(seed);
  const intent: Intent = { move: 0, commit: undefined };
  const moves: readonly Move[] = [1, 1, 1, 0, -1];
  return {
    next() {
      intent.commit = random.chance(0.1) ? ACTION_NAMES[Math.floor(random.next() * 4)] : undefined;
      if (random.chance(0.06)) intent.move = moves[Math.floor(random.next() * moves.length)] ?? 0;
      return intent;
    },
  };
}

const STILL: Intent = { move: 0 };

const following =
  (policy: Policy) =>
  (options: ControllerOptions): SeatController =>
    new PolicyBot(policy, options);

export const TRICK_BOTS = {
  "thrust-only": following(PLAIN_TRICK),
  "sweep-only": following({ ...PLAIN_TRICK, strokes: ["sweep"] }),
  "lunge-only": following({ ...PLAIN_TRICK, strokes: ["lunge"] }),
  "parry-and-riposte": following({ ...PLAIN_TRICK, strokes: ["parry"], waitTicks: null, defends: true }),
  "retreat-and-poke": following({
    ...PLAIN_TRICK,
    holdGap: 4,
    waitTicks: null,
    givesGround: true,
    punishes: ["thrust"],
  }),
  masher,
  statue: (): SeatController => ({ next: () => STILL }),
};

/** The bots that err as people do, weakest first: each sees late, misjudges the gap and mixes its strokes. */
export const FAMILY = ["first-timer", "beginner", "regular", "journeyman", "veteran", "expert"] as const;
export type FamilyName = (typeof FAMILY)[number];

const FAMILY_POLICIES: Readonly<Record<FamilyName, Policy>> = {
  "first-timer": FIRST_TIMER,
  beginner: BEGINNER,
  regular: REGULAR,
  journeyman: JOURNEYMAN,
  veteran: VETERAN,
  expert: EXPERT,
};

const FAMILY_BOTS = Object.fromEntries(
  FAMILY.map((name) => [name, following(FAMILY_POLICIES[name])]),
) as Record<FamilyName, ReturnType<typeof following>>;

export const BOTS = { ...TRICK_BOTS, ...FAMILY_BOTS };

/** A stand-in for a competent person. It reads only what is on screen, so a `BoutView` will do as its observation. */
export function regularBot(options: ControllerOptions & { reactionTicks?: number }): SeatController {
  return new PolicyBot(
    { ...REGULAR, reactionTicks: options.reactionTicks ?? REGULAR.reactionTicks },
    options,
  );
}
