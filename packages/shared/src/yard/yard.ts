import { clean, foldName, listAnd } from "../text/index.ts";
import { BUILT_IN } from "./commands.ts";
import { houseRules } from "./describe.ts";
import { dispatch } from "./dispatch.ts";
import { depart } from "./encounter.ts";
import { Fighter, type Origin } from "./fighter.ts";
import { NOTICE_PREFIX, passesForHost } from "./host.ts";
import { recognise } from "./ignoring.ts";
import { lineOf, typed } from "./line.ts";
import type { Move, YardContent } from "./move.ts";
import { registerMoves } from "./move-book.ts";
import { type Farewell, type Frame, type Line, type Standing, YARD_LIMITS } from "./protocol.ts";
import { isPartnerName, Sparring } from "./sparring.ts";
import { standingOf, takeFrame } from "./status.ts";
import { readFighterName } from "./text.ts";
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

const areSame = (some: readonly Line[], others: readonly Line[]) =>
  some.length === others.length && some.every((line, index) => line === others[index]);

/** What the host may know of somebody in the yard. */
export interface Attendee extends Standing {
  readonly address: string;
  readonly away: boolean;
}

/**
 * One yard. It has no clock and sends nothing: the caller moves it to the present with `advance`, acts,
 * collects each fighter's frame with `drain`, and comes back no later than `nextDueAt`. What a crowd
 * overhears is collected apart, at the caller's own pace, with `drainOverheard`.
 */
export class Yard {
  readonly #world: World;
  readonly #sparring: Sparring;
  #notice: ReturnType<typeof lineOf> | undefined;

  /** `random` gives numbers from 0 up to but not including 1. */
  constructor(content: YardContent, random: () => number) {
    this.#world = new World(content, random);
    this.#sparring = new Sparring(this.#world);
  }

  get nextDueAt(): number | undefined {
    return this.#world.timers.nextAt;
  }

  get hasOverheard(): boolean {
    return this.#world.overhearers.size > 0;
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

  enter(typedName: string, origin: Origin = { address: "" }): { fighter: Fighter } | { refusal: string } {
    const world = this.#world;
    const reading = readFighterName(typedName);
    if ("refusal" in reading) return reading;
    const { name } = reading;
    if (passesForHost(name)) return { refusal: `${name} could be taken for the host. Choose another name.` };
    if (isPartnerName(name)) return { refusal: `${name} is a sparring partner's name. Choose another.` };
    if (world.fighters.has(foldName(name))) return { refusal: `Somebody called ${name} is already here.` };
    const { fighters, fightersPerAddress } = YARD_LIMITS;
    const people = [...world.fighters.values()].filter((one) => !one.billing);
    if (people.length >= fighters)
      return { refusal: `The yard is full: it holds ${fighters}. Try again soon.` };
    if (people.filter(({ visitor }) => visitor.address === origin.address).length >= fightersPerAddress)
      return { refusal: `Your address already has ${fightersPerAddress} people in the yard.` };

    const fighter = new Fighter(name, origin);
    recognise(world, fighter);
    world.allowances.prune(world.now);
    world.announce(`${name} walks in.`);
    world.fighters.set(fighter.key, fighter);
    this.#greet(fighter);
    this.#sparring.invite(fighter);
    return { fighter };
  }

  /** The fighter whom this name and secret may take over. */
  heldFor(typedName: string, secret: string | undefined): Fighter | undefined {
    const fighter = this.#world.fighters.get(foldName(typedName));
    return secret && fighter?.visitor.secret === secret ? fighter : undefined;
  }

  /**
   * For a fighter whose connection has dropped. One who can prove who they are is kept for a time, and any fight
   * goes on without them, so that dropping gains nothing.
   */
  hold(fighter: Fighter): void {
    const world = this.#world;
    if (!fighter.visitor.secret) {
      this.leave(fighter, "lost");
      return;
    }
    const heldMs = YARD_LIMITS.heldSeconds * 1000;
    const away = world.span(heldMs);
    fighter.away = away;
    this.#tellFoes(fighter, "has lost the connection, and stands there.");
    world.after(heldMs, () => fighter.away === away && depart(world, fighter, "lost"));
  }

  /** Gives a new connection all that it needs to go on. One that has seen nothing of this visit is greeted too. */
  resume(fighter: Fighter, isFresh: boolean): void {
    if (fighter.away) this.#tellFoes(fighter, "is back.");
    fighter.away = undefined;
    if (isFresh) this.#greet(fighter);
    else this.#brief(fighter);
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

  /** The people here, for the host. */
  attendees(): Attendee[] {
    const { fighters, now } = this.#world;
    return [...fighters.values()]
      .filter((one) => !one.billing)
      .map((one) => ({
        ...standingOf(one, now),
        address: one.visitor.address,
        away: one.away !== undefined,
      }));
  }

  /** The host's words, to everybody here, fighting or not, and to whoever walks in until they are replaced by "". */
  postNotice(words: string): void {
    const line = words ? lineOf("notice", `${NOTICE_PREFIX} ${clean(words)}`) : undefined;
    this.#notice = line;
    if (line) for (const fighter of this.#world.fighters.values()) this.#world.overhear(fighter, line);
  }

  /** Puts somebody out, by their whole name. Returns whether there was such a person. */
  remove(name: string): boolean {
    const fighter = this.#world.fighters.get(foldName(name));
    if (!fighter || fighter.billing) return false;
    this.leave(fighter, "removed", "The host has shown you out.");
    return true;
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

  /** For the readers who have waited longest. Neighbours who missed the same lines share a frame, to be encoded once. */
  drainOverheard(readers = Number.POSITIVE_INFINITY): Map<Fighter, Frame> {
    const frames = new Map<Fighter, Frame>();
    let frame: Frame = { lines: [] };
    for (const fighter of this.#world.overhearers) {
      if (frames.size === readers) break;
      const lines = this.#world.takeOverheard(fighter);
      if (!areSame(lines, frame.lines)) frame = { lines };
      frames.set(fighter, frame);
    }
    return frames;
  }

  standings(): Standing[] {
    return [...this.#world.fighters.values()].map((fighter) => standingOf(fighter, this.#world.now));
  }

  #brief(fighter: Fighter): void {
    this.#world.frameFor(fighter).moves = this.#world.book.moves;
    this.#world.changed(fighter);
  }

  #greet(fighter: Fighter): void {
    this.#brief(fighter);
    BUILT_IN.look.run(this.#world, fighter, "");
    const advice = `Type ${typed("help")} to learn how to fight, or ${typed("moves")} for the list.`;
    this.#world.tell(fighter, "plain", `Welcome, ${fighter.name}. ${advice}`);
    if (this.#notice) this.#world.overhear(fighter, this.#notice);
  }

  #tellFoes(fighter: Fighter, what: string): void {
    for (const foe of fighter.foes.keys()) this.#world.tell(foe, "plain", `${fighter.name} ${what}`);
  }
}
