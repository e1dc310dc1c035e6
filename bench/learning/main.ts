/** How long the lesson takes, and what the drills score, for bots of several kinds. Nothing here is timed. */
import { parseArgs } from "node:util";
import { DRILL_KEYS, Drill, Lesson, prizeFor, STEP_KEYS } from "@hedgerow/shared/coach";
import { attentive, idler, masher, type Pupil, sit } from "../../testkit/pupils.ts";
import { printTable, quantile } from "../support/figures.ts";

const { values } = parseArgs({ options: { json: { type: "boolean" } } });
const SEEDS = Array.from({ length: 100 }, (_, seed) => seed);

const PUPILS: Record<string, (seed: number) => Pupil> = {
  "250 ms": (seed) => attentive(seed, 15),
  "300 ms": (seed) => attentive(seed, 18),
  "400 ms": (seed) => attentive(seed, 24),
  "450 ms": (seed) => attentive(seed, 27),
  masher: (seed) => masher(seed, true),
  idler: () => idler,
};

const spread = (figures: number[]) => ({
  median: Math.round(quantile(figures, 0.5)),
  least: Math.round(Math.min(...figures)),
  most: Math.round(Math.max(...figures)),
});

function measure(pupilOf: (seed: number) => Pupil) {
  const seconds = SEEDS.flatMap((seed) => {
    const lesson = new Lesson(seed);
    const taken = sit(lesson, pupilOf(seed), () => STEP_KEYS[lesson.step] ?? "last");
    return lesson.round ? [] : [taken];
  });
  const drills = DRILL_KEYS.map((key) => {
    const scores = SEEDS.map((seed) => {
      const drill = new Drill(key, seed);
      sit(drill, pupilOf(seed), () => `drill:${key}`);
      return drill.score;
    });
    return { key, score: spread(scores), prizes: scores.filter(prizeFor).length };
  });
  return { lessons: seconds.length, seconds: seconds.length > 0 ? spread(seconds) : null, drills };
}

const results = Object.entries(PUPILS).map(([pupil, pupilOf]) => ({ pupil, ...measure(pupilOf) }));
if (values.json) console.log(JSON.stringify({ runs: SEEDS.length, results }, null, 2));
else
  printTable(
    results.map(({ pupil, lessons, seconds, drills }) => ({
      Bot: pupil,
      "Lessons finished": lessons,
      Seconds: seconds ? `${seconds.median} (${seconds.least} to ${seconds.most})` : "-",
      ...Object.fromEntries(
        drills.map(({ key, score, prizes }) => [key, `${score.median}, ${prizes} prizes`]),
      ),
    })),
  );
