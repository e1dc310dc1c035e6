import { Random, type Recording } from "@hedgerow/shared/duel";
import { type Contestant, FAMILY } from "@hedgerow/shared/lab";
import { momentsOf } from "@hedgerow/shared/review";
import { BLUNDERS, type BlunderName, occasionsFor, type Plant, recordBout } from "../../testkit/blunders.ts";
import { share } from "../support/figures.ts";
import { fixtures } from "./fixtures.ts";

const NAMES = Object.keys(BLUNDERS) as BlunderName[];

interface Trial {
  blunder: BlunderName;
  bot: Contestant;
  isMarked: boolean;
  /** The same ticks were marked in the same bout without the blunder. */
  wasMarkedAnyway: boolean;
}

const marks = (recording: Recording, { blunder, seat, tick }: Plant): boolean =>
  momentsOf(recording, seat).some(
    (moment) => moment.tick < tick + BLUNDERS[blunder].ticks && moment.lastTick >= tick,
  );

/** Each trial plants one blunder, at an occasion drawn from all those in the bout, and the bots fence on from there. */
function trialsOf(blunder: BlunderName, count: number, seed: number): Trial[] {
  const random = new Random(seed);
  const trials: Trial[] = [];
  for (const fixture of fixtures(seed)) {
    if (trials.length === count) break;
    const seat = random.chance(0.5) ? "player" : "rival";
    const honest = recordBout(fixture);
    const occasions = occasionsFor(blunder, honest, seat);
    const tick = occasions[Math.floor(random.next() * occasions.length)];
    if (tick === undefined) continue;
    const plant = { blunder, seat, tick } as const;
    const isMarked = marks(recordBout(fixture, plant), plant);
    trials.push({ blunder, bot: fixture[seat], isMarked, wasMarkedAnyway: marks(honest, plant) });
  }
  return trials;
}

const tally = (name: string, trials: Trial[]) => ({
  name,
  marked: share(trials.filter((trial) => trial.isMarked).length, trials.length),
  markedAnyway: share(trials.filter((trial) => trial.wasMarkedAnyway).length, trials.length),
});

export function measurePlanting(trialsEach: number, seed: number) {
  const trials = NAMES.flatMap((blunder, at) => trialsOf(blunder, trialsEach, seed + 1 + at));
  return {
    all: tally("all", trials),
    byBlunder: NAMES.map((name) =>
      tally(
        name,
        trials.filter(({ blunder }) => blunder === name),
      ),
    ),
    byBot: FAMILY.map((name) =>
      tally(
        `by ${name}`,
        trials.filter(({ bot }) => bot === name),
      ),
    ),
  };
}
