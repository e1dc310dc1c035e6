import { listOr } from "../text/index.ts";
import { countersOf, plainAttacks, typedLabel } from "./describe.ts";
import { dispatch } from "./dispatch.ts";
import type { Fighter } from "./fighter.ts";
import { typed } from "./line.ts";
import { type Attack, isAttack, isDefence, shorthand } from "./move.ts";
import type { Blow, Status } from "./protocol.ts";
import { whisper } from "./speech.ts";
import { takeFrame } from "./status.ts";
import type { World } from "./world.ts";

type Range = readonly [least: number, most: number];

export interface Personality {
  readonly billing: string;
  /** Between one attack and the next. */
  readonly pauseMs: Range;
  /** From a telegraph to the Enter key. */
  readonly reactionMs: Range;
  readonly keyMs: number;
  readonly defendChance: number;
  /** How often a defence is chosen for the blow, and not at random. */
  readonly readChance: number;
  readonly comboChance: number;
  /** Names each blow and its answer beforehand, keeps to mild ones, and never finishes anybody off. */
  readonly teaches: boolean;
}

/** Time to read a warning and type the answer, ready for Enter. */
const WARNING_MS = 3000;
const READ_OFFER_MS = 600;

/** A bot that knows only the move files and the frames a person would get, and fights only by typing. */
export class Partner {
  readonly fighter: Fighter;
  readonly #world: World;
  readonly #personality: Personality;
  #status: Status | undefined;
  /** Blows and openings are numbered in order, so one figure tells which have been dealt with. */
  #seenId = 0;
  /** Counts fights, so that what was planned in one is not typed in the next. */
  #fight = 0;

  constructor(world: World, fighter: Fighter, personality: Personality) {
    this.fighter = fighter;
    this.#world = world;
    this.#personality = personality;
  }

  /** Reads whatever the yard has sent since last time. */
  readFrames(): void {
    const status = takeFrame(this.#world, this.fighter)?.status;
    if (!status) return;
    const wasMode = this.#status?.mode;
    this.#status = status;
    if (status.mode !== wasMode) {
      this.#fight++;
      if (status.mode === "combat") this.#planAttack(0.5);
    }

    const seenId = this.#seenId;
    const { opening, incoming } = status;
    this.#seenId = Math.max(seenId, opening?.id ?? 0, ...incoming.map((blow) => blow.id));
    for (const blow of incoming) if (blow.id > seenId) this.#answer(blow);
    if (opening && opening.id > seenId && this.#chance(this.#personality.comboChance)) {
      const sequence = this.#world.pick(opening.sequences) ?? "";
      this.#later(READ_OFFER_MS + sequence.length * this.#personality.keyMs, () => this.#type(sequence));
    }
  }

  #chance(chance: number): boolean {
    return this.#world.random() < chance;
  }

  #within([least, most]: Range): number {
    return least + this.#world.random() * (most - least);
  }

  #type(line: string): void {
    dispatch(this.#world, this.fighter, line);
  }

  #advise(words: string): void {
    const { target } = this.fighter;
    if (target) whisper(this.#world, this.fighter, target, words);
  }

  #later(ms: number, act: (status: Status) => void): void {
    const fight = this.#fight;
    this.#world.after(Math.round(ms), () => {
      if (this.#fight === fight && this.#status && this.#world.has(this.fighter)) act(this.#status);
    });
  }

  #answer(blow: Blow): void {
    if (!this.#chance(this.#personality.defendChance)) return;
    const known = this.#world.book.moves.filter(isDefence);
    const reads = this.#chance(this.#personality.readChance);
    const defence = this.#world.pick(known.filter((move) => !reads || blow.counteredBy.includes(move.name)));
    if (!defence) return;
    const waitMs = Math.max(this.#within(this.#personality.reactionMs), blow.leftMs - defence.activeMs * 0.7);
    this.#later(waitMs, ({ stamina }) => stamina > defence.staminaCost && this.#type(shorthand(defence)));
  }

  #planAttack(share = 1): void {
    this.#later(this.#within(this.#personality.pauseMs) * share, (status) => {
      if (status.condition !== "fit" || status.opening) return this.#planAttack(0.4);
      const usable = this.#world.book.moves
        .filter(isAttack)
        .filter((move) => !status.barred.includes(move.name) && move.staminaCost < status.stamina);
      if (this.#personality.teaches && usable.length > 0) return this.#teach(status, usable);
      const move = this.#world.pick(usable);
      this.#type(move ? shorthand(move) : "flee");
      this.#planAttack();
    });
  }

  #teach(now: Status, usable: readonly Attack[]): void {
    const { foe } = now;
    const { moves } = this.#world.book;
    const mild = plainAttacks(usable).filter((move, _, [first]) => move.damagePct <= (first?.damagePct ?? 0));
    const move = this.#world.pick(mild);
    const couldFell = (status: Status) =>
      !move || !status.foe || status.foe.pl <= 2 * status.pl * move.damagePct;
    if (!move || !foe || couldFell(now)) {
      this.#advise(`I'll hold off now. Hit me, or type ${typed("flee")} to rest.`);
      this.#planAttack(3);
      return;
    }
    const answers = listOr(countersOf(move, moves).map(typedLabel));
    const advice = answers && ` Have ${answers} ready, and send it when I swing.`;
    this.#advise(`Next comes my ${move.name}.${advice}`);
    this.#later(WARNING_MS, (status) => {
      if (!couldFell(status)) this.#type(shorthand(move));
      this.#planAttack();
    });
  }
}
