import { exponential } from "../bots/engine/network.ts";
import type { Random } from "../duel/random.ts";
import type { Pupil } from "./practice.ts";
import { Student } from "./student.ts";

/** Rounds for which a hunter is the newest, and fences in every one. */
const YOUTH_ROUNDS = 1000;
/** Each falls in a straight line: the step over a hunter's youth, and the pull over the first half of it. */
const STEP = { first: 0.02, last: 0.005 };
const PULL = { first: 0.02, last: 0.001 };
/** Only a hunter who dreads a touch finds the patient tricks, such as baiting a stroke over and over. */
const WARY_DREAD = 2.5;
/** The share of the score that is remembered from one spell to the next. */
const MEMORY = 0.995;
/** How strongly the draw favours a hunter who is winning. */
const FAVOUR = 15;

/** A network that learns only to beat the engine in training, from nothing, and so finds its holes. */
export class Hunter {
  readonly student: Student;
  private readonly dread: number;
  private age = 0;
  private won = 0;
  private lost = 0;

  constructor(random: Random, isWary: boolean) {
    this.student = new Student(random);
    this.dread = isWary ? WARY_DREAD : 1;
  }

  get isGrown(): boolean {
    return this.age >= YOUTH_ROUNDS;
  }

  get isWinning(): boolean {
    return this.won > this.lost;
  }

  get pupil(): Pupil {
    const pull = Math.max(PULL.last, PULL.first * (1 - (2 * this.age) / YOUTH_ROUNDS));
    return { weights: this.student.weights, pull, impatience: 0, dread: this.dread };
  }

  /** Its weight in the draw for a round's spells. */
  get threat(): number {
    return exponential(FAVOUR * ((this.won - this.lost) / (this.won + this.lost + 20) - 1));
  }

  notePosts(won: number, lost: number): void {
    this.won = this.won * MEMORY + won;
    this.lost = this.lost * MEMORY + lost;
  }

  step(): void {
    this.student.step(STEP.first + (STEP.last - STEP.first) * Math.min(1, this.age++ / YOUTH_ROUNDS));
  }
}

export function drawHunter(hunters: readonly Hunter[], random: Random): Hunter | undefined {
  let left = random.next() * hunters.reduce((sum, { threat }) => sum + threat, 0);
  return hunters.find(({ threat }) => {
    left -= threat;
    return left < 0;
  });
}
