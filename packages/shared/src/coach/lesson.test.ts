import { describe, expect, it } from "vitest";
import { attentive, idler, masher, obedient, sit } from "../../../../testkit/pupils.ts";
import { LINE_LIMIT } from "../duel/rules.ts";
import { Lesson, STEP_KEYS } from "./lesson.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

function lessonAt(key, seed = 1) {
  const lesson = new Lesson(seed);
  while (STEP_KEYS[lesson.step] !== key) lesson.skip();
  return lesson;
}

/** Sits one step until it is passed, or for as many attempts as given. */
function attempt(key, pupil, attempts, seed = 1) {
  const lesson = lessonAt(key, seed);
  const { step } = lesson;
  const seconds = sit(
    lesson,
    pupil,
    () => key,
    () => lesson.step > step || lesson.outcomes.length >= attempts,
  );
  return { lesson, seconds, passed: lesson.step > step, misses: lesson.outcomes.map(({ miss }) => miss) };
}

describe("the whole lesson", () => {
  it.each([
    [300, 18],
    [400, 24],
  ])(
    "takes a bot with %i ms reactions between one and two and a half minutes, and ends at the hedge",
    (_, ticks) => {
      for (const seed of SEEDS) {
        const lesson = new Lesson(seed);
        const seconds = sit(lesson, attentive(seed, ticks), () => STEP_KEYS[lesson.step]);
        expect([lesson.round, lesson.place]).toEqual([null, null]);
        expect(seconds).toBeGreaterThan(60);
        expect(seconds).toBeLessThan(150);
        expect(lesson.match).toMatchObject({ winner: "player", line: LINE_LIMIT });
        expect(lesson.match.exchanges.filter((one) => one.posts && one.seat === "rival")).toEqual([]);
      }
    },
  );

  it("can be skipped step by step to its end, which passes none of it", () => {
    const lesson = new Lesson(1);
    for (const _ of STEP_KEYS) lesson.skip();
    expect(lesson.round).toBeNull();
    expect([lesson.owed, lesson.place]).toEqual([STEP_KEYS, { step: "walk", passed: [] }]);
  });

  it("is taken up at its step, with the fence where it stood, and then sets only what was skipped", () => {
    const play = (lesson, until) => sit(lesson, attentive(1, 18), () => STEP_KEYS[lesson.step], until);
    const first = lessonAt("lunge");
    play(first, () => STEP_KEYS[first.step] === "stop");
    expect(first.place).toEqual({ step: "stop", passed: ["lunge", "sight", "parry", "riposte", "sweep"] });

    const second = new Lesson(2, first.place);
    expect(second.step).toBe(7);
    expect(second.match.line).toBeCloseTo(first.match.line, 6);
    play(second);
    expect([second.match.winner, second.owed]).toEqual(["player", ["walk", "measure"]]);

    const third = new Lesson(3, second.place);
    play(third);
    expect(new Set(third.outcomes.map(({ task }) => task.goal))).toEqual(new Set(["walk", "thrust"]));
    expect(third.place).toBeNull();
  });

  it("counts a step that is skipped in the pause after its last pass", () => {
    const lesson = lessonAt("lunge");
    sit(
      lesson,
      obedient(18),
      () => "lunge",
      () => lesson.outcomes.length > 0,
    );
    lesson.skip();
    expect(lesson.place).toEqual({ step: "sight", passed: ["lunge"] });
  });

  it("waits for a slow pupil, since it has no clock", () => {
    const lesson = lessonAt("sweep");
    sit(
      lesson,
      idler,
      () => "sweep",
      () => lesson.match.tick > 6 * 3600,
    );
    expect([lesson.match.tick, lesson.match.state]).toEqual([6 * 3600 + 1, "fence"]);
  });

  it("ends at the hedge when every step but the last was skipped", () => {
    expect(attempt("last", attentive(1, 18), 5).lesson.match.winner).toBe("player");
  });
});

describe.each(STEP_KEYS)("the step '%s'", (key) => {
  it("is not passed by standing still", () => {
    expect(attempt(key, idler, 40).misses).not.toContain(null);
  });

  it.each([false, true])("is not passed by mashing (waiting for the allez: %s)", (polite) => {
    const { misses } = attempt(key, masher(1, polite), 100);
    expect(misses).toHaveLength(100);
    expect(misses).not.toContain(null);
  });
});

it.each(STEP_KEYS.slice(0, -1))(
  "the step '%s' is passed with no miss by obeying its cues 300 ms late",
  (key) => {
    const { passed, misses } = attempt(key, obedient(18), 10);
    expect({ passed, misses: misses.filter(Boolean) }).toEqual({ passed: true, misses: [] });
  },
);

describe("what the lesson teaches is so", () => {
  /** Presses `commit` when the partner's attack is `ticks` old. */
  const onSight = (commit, ticks) => (course) => ({
    move: 0,
    commit:
      course.match.tick + 1 - (course.round.partner.struckAt ?? Number.NaN) === ticks ? commit : undefined,
  });

  it("the test of sight reports the pupil's own time, although he has been touched by then", () => {
    const { lesson } = attempt("sight", onSight("parry", 19), 1);
    expect(lesson.outcomes).toMatchObject([{ miss: null, ticks: 19 }]);
    expect(lesson.match.lastTouch).toBe("rival");
  });

  it.each([
    ["parry", "parry", "late"],
    ["stop", "thrust", "late"],
    ["stop", "parry", "swept"],
  ])("in '%s', a %s made 250 ms after the blade moved is %s", (key, commit, miss) => {
    expect(attempt(key, onSight(commit, 15), 1).misses).toEqual([miss]);
  });
});

describe("a miss is named for its cause", () => {
  const once =
    (when, commit, move = 0) =>
    (course) => {
      const { match } = course;
      return { move, commit: match.player.isFree() && when(match) ? commit : undefined };
    };

  it.each([
    ["measure", "short", once(() => true, "thrust")],
    ["measure", "crowded", once(({ gap }) => gap < 1, "thrust", 1)],
    ["measure", "other", once(({ gap }) => gap < 2, "sweep", 1)],
    ["sweep", "parried", once(({ gap }) => gap < 2.5, "thrust", 1)],
    ["sweep", "parried", once(({ gap }) => gap < 4.3, "lunge", 1)],
    ["parry", "early", once(({ gap }) => gap < 4, "parry")],
    ["sight", "early", once(({ gap }) => gap < 3, "parry")],
    ["riposte", "slow", once(({ rival }) => rival.phase === "windup", "parry")],
    ["parry", "away", ({ match }) => ({ move: match.gap < 2.8 ? -1 : 0 })],
    ["punish", "cornered", () => ({ move: -1 })],
    ["punish", "slow", ({ match }) => ({ move: match.rival.action ? -1 : 0 })],
    ["walk", "wild", masher(1)],
  ])("in '%s': %s", (key, miss, pupil) => {
    expect(attempt(key, pupil, 1).misses).toEqual([miss]);
  });

  it("with the distance by which a stroke fell short", () => {
    const { lesson } = attempt(
      "measure",
      once(() => true, "thrust"),
      1,
    );
    expect(lesson.outcomes[0].metres).toBeCloseTo(2 * lesson.match.tuning.STANCE - 0.35 - 2.55, 9);
  });
});

it("time slows after three misses running, and is itself again after a pass", () => {
  expect(attempt("parry", idler, 3).lesson.pace).toBe(1);
  const { lesson } = attempt("parry", idler, 4);
  expect(lesson.pace).toBeLessThan(1);
  sit(
    lesson,
    obedient(18),
    () => "parry",
    () => lesson.passes === 1,
  );
  expect(lesson.pace).toBe(1);
  expect(attempt("sight", idler, 6).lesson.pace).toBe(1);
});
