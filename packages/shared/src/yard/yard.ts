import { listAnd } from "../text/index.ts";
import { BUILT_IN } from "./commands.ts";
import { houseRules } from "./describe.ts";
import { dispatch } from "./dispatch.ts";
import { depart } from "./encounter.ts";
import { Fighter } from "./fighter.ts";
import type { Move, YardContent } from "./move.ts";
import { registerMoves } from "./move-book.ts";
import { type Farewell, type Frame, type Standing, YARD_LIMITS } from "./protocol.ts";
import { isPartnerName, Sparring } from "./sparring.ts";
import { standingOf, takeFrame } from "./status.ts";
import { clean, fold, nameFault } from "./text.ts";
import { World } from "./world.ts";

function moveNews(before: readonly Move[], after: readonly Move[]): string {
  const index = (moves: readonly Move[]) => new Map(moves.map((move) => [move.name, JSON.stringify(move)]));
  const [old, fresh] = [index(before), index(after)];
  return Object.entries({
    New: [...fresh.keys()].filter((name) => !old.has(name)),
    Changed: [...fresh.keys()].filter((name) => old.has(name) && old.get(name) !== fresh.get(name)),
    Gone: [...old.keys()].filter((name) => !fresh.has(name)),
  })
    .flatMap(([label, names]) => (names.length > 0 ? `${label}: ${listAnd(names)}.` : []))
    .join(" ");
}

/**
 * One yard. It has no clock and sends nothing: the caller moves it to the present with `advance`, acts,
 * collects each fighter's frame with `drain`, and comes back no later than `nextDueAt`.
 */
export class Yard {
  readonly #world: World;
  readonly #sparring: Sparring;

  /** `random` gives numbers from 0 up to but not including 1. */
  constructor(content: YardContent, random: () => number) {
    this.#world = new World(content, random);
    this.#sparring = new Sparring(this.#world);
  }

  get nextDueAt(): number | undefined {
    return this.#world.timers.nextAt;
  }

  /** Runs everything due by `nowMs`, counted from the yard's opening, each at its own time. */
  advance(nowMs: number): void {
    const world = this.#world;
    for (let job = world.timers.takeDue(nowMs); job; job = world.timers.takeDue(nowMs)) {
      world.now = job.at;
      job.run();
      this.#sparring.readFrames();
    }
    world.now = Math.max(world.now, nowMs);
  }

  enter(typedName: string): { fighter: Fighter } | { refusal: string } {
    const world = this.#world;
    const name = clean(typedName).normalize();
    const fault = nameFault(name);
    if (fault) return { refusal: fault };
    if (isPartnerName(name)) return { refusal: `${name} is a sparring partner's name. Choose another.` };
    if (world.fighters.has(fold(name))) return { refusal: `Somebody called ${name} is already here.` };
    if ([...world.fighters.values()].filter((one) => !one.billing).length >= YARD_LIMITS.fighters) {
      return { refusal: `The yard is full: it holds ${YARD_LIMITS.fighters}. Try again soon.` };
    }

    const fighter = new Fighter(name);
    world.announce(`${name} walks in.`);
    world.fighters.set(fighter.key, fighter);
    world.frameFor(fighter).moves = world.book.moves;
    world.changed(fighter);
    BUILT_IN.look.run(world, fighter, "");
    world.tell(fighter, "plain", `Welcome, ${name}. Type help to learn how to fight, or moves for the list.`);
    this.#sparring.invite(fighter);
    return { fighter };
  }

  command(fighter: Fighter, line: string): void {
    if (this.#world.has(fighter)) dispatch(this.#world, fighter, line);
    this.#sparring.readFrames();
  }

  leave(fighter: Fighter, farewell: Farewell, why?: string): void {
    if (why && this.#world.has(fighter)) this.#world.tell(fighter, "verdict", why);
    depart(this.#world, fighter, farewell);
    this.#sparring.readFrames();
  }

  /** Blows already in the air, and the answers to them, keep to the moves they began under. */
  setContent({ moves, settings }: YardContent): void {
    const world = this.#world;
    const changes = moveNews(world.book.moves, moves);
    const rules = houseRules(settings);
    const rulesChanged = rules !== houseRules(world.settings);
    world.book = registerMoves(moves);
    world.settings = settings;
    for (const fighter of world.fighters.values()) {
      world.frameFor(fighter).moves = moves;
      world.changed(fighter);
      if (changes) world.tell(fighter, "news", `The moves have changed. ${changes}`);
      if (rulesChanged) world.tell(fighter, "verdict", `The rules have changed. ${rules}`);
    }
  }

  drain(): Map<Fighter, Frame> {
    this.#sparring.readFrames();
    const frames = new Map<Fighter, Frame>();
    for (const fighter of this.#world.outbox.keys()) {
      const frame = takeFrame(this.#world, fighter);
      if (frame) frames.set(fighter, frame);
    }
    return frames;
  }

  standings(): Standing[] {
    return [...this.#world.fighters.values()].map((fighter) => standingOf(fighter, this.#world.now));
  }
}
