import type { Random } from "../duel/random.ts";
import { type Rules, STOCK_RULES } from "../duel/rules.ts";
import { type AttackName, toTicks } from "../duel/terms.ts";
import { Course } from "./course.ts";
import type { Outcome } from "./round.ts";
import { attackFrom, rangeOf, type Task } from "./tasks.ts";

export const DRILL_KEYS = ["riposte", "punish", "read", "measure", "sweep"] as const;
export type DrillKey = (typeof DRILL_KEYS)[number];

export const DRILL_ROUNDS = 10;
const PASS_POINTS = 70;
const SPEED_POINTS = 30;
export const FULL_SCORE = DRILL_ROUNDS * (PASS_POINTS + SPEED_POINTS);

/** The scores that win first, second and third prize. Third is more than one answer to everything can earn. */
export const PRIZE_SCORES = [900, 750, 600] as const;

/** 1 to 3, or null. */
export function prizeFor(score: number): number | null {
  return PRIZE_SCORES.findIndex((needed) => score >= needed) + 1 || null;
}

/** A pass loses one of its points for speed with each tick over par. */
export function pointsFor({ miss, ticks, task }: Outcome): number {
  if (miss) return 0;
  return PASS_POINTS + Math.max(0, SPEED_POINTS - Math.max(0, ticks - (task.par ?? 0)));
}

/** How long a partner who has halted waits to be touched, before striking first. */
const PATIENCE_TICKS = 70;

const times = (count: number, task: Task): Task[] => Array.from({ length: count }, () => task);

/** Every run of a drill has the same rounds, so that scores compare. Only their order and the waits differ. */
const ROUNDS: Record<DrillKey, (rules: Rules) => Task[]> = {
  riposte(rules) {
    const thrust: Task = { goal: "riposte", attack: attackFrom("thrust", 0.15, rules), par: 15 };
    return [
      ...times(5, thrust),
      ...times(3, { ...thrust, feint: rangeOf("thrust", rules) + 0.7 }),
      ...times(2, { ...thrust, attack: attackFrom("lunge", 0.1, rules) }),
    ];
  },
  punish: (rules) => [
    ...times(4, { goal: "punish", attack: attackFrom("thrust", 0.08, rules), par: 15 }),
    ...times(3, { goal: "punish", attack: attackFrom("sweep", -0.15, rules), par: 15 }),
    ...times(3, { goal: "punish", attack: attackFrom("lunge", 0.08, rules), par: 40 }),
  ],
  read(rules) {
    const [thrust, sweep] = [attackFrom("thrust", 0.15, rules), attackFrom("sweep", 0.25, rules)];
    return [0, 2, 4, 6, 8].flatMap((hurry): Task[] => [
      { goal: "parry", attack: { ...thrust, beat: 24 - hurry }, wary: 0, par: 20 },
      { goal: "touch", attack: { ...sweep, beat: 16 - hurry }, wary: thrust.at - 0.1, par: 6 },
    ]);
  },
  measure(rules) {
    /** The partner halts where `goal` is the shortest stroke that lands. */
    const halt = (goal: AttackName, at: number): Task => ({
      goal,
      attack: { stroke: goal, at, beat: PATIENCE_TICKS },
      wary: at,
      par: 24,
    });
    return [
      ...[0.2, 0.25, 0.3].map((inside) => halt("thrust", rangeOf("thrust", rules) - inside)),
      ...[0.25, 0.5, 0.75, 1].map((inside) => halt("lunge", rangeOf("lunge", rules) - inside)),
      ...[0.1, 0.2, 0.3].map((inside) => halt("sweep", rules.ACTIONS.thrust.minReach - inside)),
    ];
  },
  sweep: (rules) =>
    [0.2, 0.4, 0.6, 0.8, 1].flatMap((beyond) => {
      const at = rangeOf("sweep", rules) + beyond;
      const walkTicks = toTicks(beyond / rules.WALK_SPEED);
      const stroke = at < rangeOf("thrust", rules) ? "thrust" : "lunge";
      const attack = { stroke, at, beat: PATIENCE_TICKS + walkTicks } as const;
      return times(2, { goal: "sweep", attack, wary: 0, par: 28 + walkTicks });
    }),
};

const shuffled = (tasks: Task[], random: Random): Task[] =>
  tasks
    .map((task) => ({ task, lot: random.next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ task }) => task);

/** Ten rounds, each played once and scored. */
export class Drill extends Course {
  private readonly tasks: Task[];

  constructor(key: DrillKey, seed: number, rules: Rules = STOCK_RULES) {
    // Room to spare, so that no touch can end the bout before the drill is over.
    super(rules, (DRILL_ROUNDS + 1) * rules.RIPOSTE_POSTS, seed);
    this.tasks = shuffled(ROUNDS[key](rules), this.random);
    this.begin();
  }

  get score(): number {
    return this.outcomes.reduce((sum, outcome) => sum + pointsFor(outcome), 0);
  }

  protected nextTask(): Task | null {
    const task = this.tasks[this.outcomes.length];
    return task ? { ...task, wait: this.random.between(15, 70) } : null;
  }
}
