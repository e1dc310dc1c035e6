import { BUILT_IN } from "./commands.ts";
import { houseRules } from "./describe.ts";
import { dispatch } from "./dispatch.ts";
import { depart } from "./encounter.ts";
import { type Fighter, newFighter } from "./fighter.ts";
import { Ground } from "./ground.ts";
import type { Move, YardContent } from "./move.ts";
import { registerMoves } from "./move-book.ts";
import { type Farewell, type Frame, type Standing, YARD_LIMITS } from "./protocol.ts";
import { isPartnerName, Sparring } from "./sparring.ts";
import { standingOf, takeFrame } from "./status.ts";
import { clean, fold, listed, nameFault } from "./text.ts";

function moveNews(before: readonly Move[], after: readonly Move[]): string {
  const index = (moves: readonly Move[]) => new Map(moves.map((move) => [move.name, JSON.stringify(move)]));
  const [old, fresh] = [index(before), index(after)];
  return Object.entries({
    New: [...fresh.keys()].filter((name) => !old.has(name)),
    Changed: [...fresh.keys()].filter((name) => old.has(name) && old.get(name) !== fresh.get(name)),
    Gone: [...old.keys()].filter((name) => !fresh.has(name)),
  })
    .flatMap(([label, names]) => (names.length > 0 ? `${label}: ${listed(names, "and")}.` : []))
    .join(" ");
}

/**
 * One yard. It has no clock and sends nothing: the caller moves it to the present with `advance`, acts,
 * collects what each fighter is owed with `drain`, and comes back no later than `nextDueAt`.
 */
export class Yard {
  readonly #ground: Ground;
  readonly #sparring: Sparring;

  /** `random` gives numbers from 0 up to but not including 1. */
  constructor(content: YardContent, random: () => number) {
    this.#ground = new Ground(content, random);
    this.#sparring = new Sparring(this.#ground);
  }

  get nextDueAt(): number | undefined {
    return this.#ground.agenda.nextAt;
  }

  /** Runs everything due by `nowMs`, counted from the yard's opening, each at its own time. */
  advance(nowMs: number): void {
    const ground = this.#ground;
    for (let job = ground.agenda.takeDue(nowMs); job; job = ground.agenda.takeDue(nowMs)) {
      ground.now = job.at;
      job.run();
      this.#sparring.listen();
    }
    ground.now = Math.max(ground.now, nowMs);
  }

  enter(typedName: string): { fighter: Fighter } | { refusal: string } {
    const ground = this.#ground;
    const name = clean(typedName).normalize();
    const fault = nameFault(name);
    if (fault) return { refusal: fault };
    if (isPartnerName(name)) return { refusal: `${name} is a sparring partner's name. Choose another.` };
    if (ground.fighters.has(fold(name))) return { refusal: `Somebody called ${name} is already here.` };
    if ([...ground.fighters.values()].filter((one) => !one.billing).length >= YARD_LIMITS.fighters) {
      return { refusal: `The yard is full: it holds ${YARD_LIMITS.fighters}. Try again soon.` };
    }

    const fighter = newFighter(name);
    ground.announce(`${name} walks in.`);
    ground.fighters.set(fighter.key, fighter);
    ground.post(fighter).moves = ground.book.moves;
    ground.changed(fighter);
    BUILT_IN.look.run(ground, fighter, "");
    ground.tell(
      fighter,
      "plain",
      `Welcome, ${name}. Type help to learn how to fight, or moves for the list.`,
    );
    this.#sparring.invite(fighter);
    return { fighter };
  }

  command(fighter: Fighter, line: string): void {
    if (this.#ground.has(fighter)) dispatch(this.#ground, fighter, line);
    this.#sparring.listen();
  }

  leave(fighter: Fighter, farewell: Farewell, why?: string): void {
    if (why && this.#ground.has(fighter)) this.#ground.tell(fighter, "verdict", why);
    depart(this.#ground, fighter, farewell);
    this.#sparring.listen();
  }

  /** Blows already in the air, and the answers to them, keep to the moves they began under. */
  setContent({ moves, settings }: YardContent): void {
    const ground = this.#ground;
    const changes = moveNews(ground.book.moves, moves);
    const rules = houseRules(settings);
    const rulesChanged = rules !== houseRules(ground.settings);
    ground.book = registerMoves(moves);
    ground.settings = settings;
    for (const fighter of ground.fighters.values()) {
      ground.post(fighter).moves = moves;
      ground.changed(fighter);
      if (changes) ground.tell(fighter, "news", `The moves have changed. ${changes}`);
      if (rulesChanged) ground.tell(fighter, "verdict", `The rules have changed. ${rules}`);
    }
  }

  drain(): Map<Fighter, Frame> {
    this.#sparring.listen();
    const frames = new Map<Fighter, Frame>();
    for (const fighter of this.#ground.outbox.keys()) {
      const frame = takeFrame(this.#ground, fighter);
      if (frame) frames.set(fighter, frame);
    }
    return frames;
  }

  standings(): Standing[] {
    return [...this.#ground.fighters.values()].map((fighter) => standingOf(fighter, this.#ground.now));
  }
}
