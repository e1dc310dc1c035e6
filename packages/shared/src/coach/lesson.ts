import { type Rules, STOCK_RULES } from "../duel/rules.ts";
import { Course, postsFor } from "./course.ts";
import { attackFrom, rangeOf, type Task } from "./tasks.ts";

export const STEP_KEYS = [
  "walk",
  "measure",
  "lunge",
  "sight",
  "parry",
  "riposte",
  "sweep",
  "stop",
  "punish",
  "last",
] as const;
export type StepKey = (typeof STEP_KEYS)[number];

/** Each step's task, and how many times it must be passed. */
function stepsOf(rules: Rules): Record<StepKey, [task: Task, passes: number]> {
  const thrust = attackFrom("thrust", 0.15, rules);
  const sweep = { ...attackFrom("sweep", 0.1, rules), beat: 6 };
  return {
    walk: [{ goal: "walk" }, 1],
    measure: [{ goal: "thrust" }, 2],
    lunge: [{ goal: "lunge", shy: rangeOf("thrust", rules) + 0.4 }, 1],
    sight: [{ goal: "sight", attack: attackFrom("thrust", 0.4, rules) }, 2],
    parry: [{ goal: "parry", attack: thrust }, 2],
    riposte: [{ goal: "riposte", attack: thrust }, 2],
    sweep: [{ goal: "sweep", wary: 0 }, 2],
    stop: [{ goal: "thrust", attack: sweep }, 2],
    punish: [{ goal: "punish", attack: attackFrom("lunge", 0.06, rules) }, 2],
    last: [{ goal: "touch", attack: thrust }, 1],
  };
}

/** The partner gives a new step's words this long to be read. */
const READING_TICKS = 170;
/** Time slows for a pupil who has missed this often running. */
const STRUGGLE = 3;
const GENTLE_PACE = 0.6;

/** How far a pupil has come, to be kept from one sitting to the next. */
export interface LessonPlace {
  step: StepKey;
  /** A step that was skipped is not among these. */
  passed: readonly StepKey[];
}

/**
 * The first lesson. A task is set again until it is passed, and the last post of the last step reaches the hedge.
 * Taken up from a `place`, it leaves out the steps that were passed before.
 */
export class Lesson extends Course {
  /** An index into `STEP_KEYS`, and how many times that step has been passed. */
  step = 0;
  passes = 0;
  private misses = 0;
  private counted = 0;
  private readonly steps: [task: Task, passes: number][];
  private readonly passed: Set<StepKey | undefined>;

  constructor(seed: number, place?: LessonPlace, rules: Rules = STOCK_RULES) {
    const table = stepsOf(rules);
    const steps = STEP_KEYS.map((key) => table[key]);
    super(rules, postsOf(steps, rules), seed);
    this.steps = steps;
    this.passed = new Set(place?.passed);
    this.goTo(Math.max(0, STEP_KEYS.indexOf(place?.step ?? "walk")));
    this.begin();
  }

  /** The steps that have yet to be passed. */
  get owed(): StepKey[] {
    return STEP_KEYS.filter((key) => !this.passed.has(key));
  }

  /** Where to take the lesson up again: this step, or after the last, the first that was skipped. Null once all are passed. */
  get place(): LessonPlace | null {
    const step = STEP_KEYS[this.step] ?? this.owed[0];
    return step ? { step, passed: STEP_KEYS.filter((key) => this.passed.has(key)) } : null;
  }

  get needed(): number {
    return this.steps[this.step]?.[1] ?? 0;
  }

  /** Slowing the test of sight would make it lie. */
  override get pace(): number {
    return this.misses >= STRUGGLE && this.round?.task.goal !== "sight" ? GENTLE_PACE : 1;
  }

  /** Goes straight on to the next step. The picture must cut. */
  skip(): void {
    if (!this.round || this.match.state === "over") return;
    const skipped = STEP_KEYS[this.step];
    this.countOutcomes();
    if (STEP_KEYS[this.step] === skipped) this.goTo(this.step + 1);
    this.match.resume();
    this.begin();
  }

  protected nextTask(): Task | null {
    this.countOutcomes();
    const task = this.steps[this.step]?.[0];
    if (!task?.attack) return task ?? null;
    const wait = this.passes + this.misses === 0 ? READING_TICKS : this.random.between(40, 80);
    const beat = task.goal === "sight" ? this.random.between(35, 100) : (task.attack.beat ?? 0);
    return { ...task, wait, attack: { ...task.attack, beat } };
  }

  private countOutcomes(): void {
    for (const { miss } of this.outcomes.slice(this.counted)) {
      this.misses = miss ? this.misses + 1 : 0;
      if (!miss) this.passes++;
    }
    this.counted = this.outcomes.length;
    if (this.passes === 0 || this.passes < this.needed) return;
    this.passed.add(STEP_KEYS[this.step]);
    this.goTo(this.step + 1);
  }

  private goTo(step: number): void {
    const next = STEP_KEYS.findIndex((key, at) => at >= step && !this.passed.has(key));
    [this.step, this.passes, this.misses] = [next < 0 ? STEP_KEYS.length : next, 0, 0];
    this.posts = postsOf(this.steps.slice(0, this.step), this.match.tuning);
  }
}

function postsOf(steps: [task: Task, passes: number][], rules: Rules): number {
  return steps.reduce((sum, [{ goal }, passes]) => sum + postsFor(goal, rules) * passes, 0);
}
