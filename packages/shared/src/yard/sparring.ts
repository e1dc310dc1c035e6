import { foldName } from "../text/index.ts";
import { plainAttacks } from "./describe.ts";
import { depart } from "./encounter.ts";
import { Fighter, isResting } from "./fighter.ts";
import { typed } from "./line.ts";
import { Partner, type Personality } from "./partner.ts";
import { whisper } from "./speech.ts";
import type { World } from "./world.ts";

interface PartnerKind {
  /** The first is always about. The rest come in when all who are here are taken. */
  readonly names: readonly string[];
  readonly personality: Personality;
}

const PARTNER_KINDS: readonly PartnerKind[] = [
  {
    names: ["Turnip", "Swede", "Marrow", "Radish", "Parsnip", "Kale", "Leek", "Endive"],
    personality: {
      billing: "gentle, and warns of each blow",
      pauseMs: [2000, 3000],
      reactionMs: [550, 900],
      keyMs: 400,
      defendChance: 0.2,
      readChance: 0,
      comboChance: 0,
      teaches: true,
    },
  },
  {
    names: ["Bramble", "Dogrose", "Gorse"],
    personality: {
      billing: "a fair match",
      pauseMs: [3000, 5000],
      reactionMs: [450, 800],
      keyMs: 240,
      defendChance: 0.5,
      readChance: 0.6,
      comboChance: 0.3,
      teaches: false,
    },
  },
  {
    names: ["Nettle", "Hemlock", "Wolfsbane"],
    personality: {
      billing: "quick and unkind",
      pauseMs: [1300, 2400],
      reactionMs: [350, 620],
      keyMs: 140,
      defendChance: 0.95,
      readChance: 0.9,
      comboChance: 0.9,
      teaches: false,
    },
  },
];

const RESTOCK_MS = 1000;
/** How many rounds an extra partner stands unwanted before going home. */
const SPARE_ROUNDS = 30;

export const isPartnerName = (name: string): boolean =>
  PARTNER_KINDS.some(({ names }) => names.some((one) => foldName(one) === foldName(name)));

const isFree = (fighter: Fighter) => !fighter.target && !fighter.out;

/** Keeps a free partner of each personality in the yard, for as long as anybody might want one. */
export class Sparring {
  readonly #world: World;
  readonly #partners = new Map<string, { readonly partner: Partner; spareRounds: number }>();

  constructor(world: World) {
    this.#world = world;
    const round = () => {
      for (const kind of PARTNER_KINDS) this.#restock(kind);
      world.after(RESTOCK_MS, round);
    };
    round();
  }

  readFrames(): void {
    for (const [name, { partner }] of this.#partners) {
      partner.readFrames();
      if (!this.#world.has(partner.fighter)) this.#partners.delete(name);
    }
  }

  /** Tells a newcomer exactly what to type for a first fight, with the gentlest partner to be had. */
  invite(newcomer: Fighter): void {
    const isReady = (fighter: Fighter) => isFree(fighter) && !isResting(fighter, this.#world.now);
    let partner: Fighter | undefined;
    for (const kind of PARTNER_KINDS) {
      const here = kind.names.flatMap((name) => this.#partners.get(name)?.partner.fighter ?? []);
      partner ??= here.find(isReady) ?? this.#callIn(kind);
    }
    const [attack] = plainAttacks(this.#world.book.moves);
    if (!partner || !attack) return;
    const words = `Fancy a round, ${newcomer.name}? Type ${typed(`${attack.name} ${partner.key}`)} when you are ready.`;
    whisper(this.#world, partner, newcomer, words);
    this.#world.frameFor(newcomer).invitedBy = partner.name;
  }

  #restock(kind: PartnerKind): void {
    const { names } = kind;
    const world = this.#world;
    const { sparringPartners } = world.settings;
    const here = names.flatMap((name) => this.#partners.get(name) ?? []);
    const free = here.filter(({ partner }) => isFree(partner.fighter));
    for (const one of here) {
      const { fighter } = one.partner;
      one.spareRounds = free.indexOf(one) > 0 ? one.spareRounds + 1 : 0;
      const unwanted = one.spareRounds > SPARE_ROUNDS || (!sparringPartners && isFree(fighter));
      if (unwanted) depart(world, fighter, "quit");
    }

    const waiting = [...world.fighters.values()].some((fighter) => !fighter.billing && isFree(fighter));
    // One who is only out cold or resting will be up in a moment, and needs no stand-in.
    const allBusy = here.every(({ partner }) => partner.fighter.target);
    const wanted = !here.some((one) => one.partner.fighter.name === names[0]) || (waiting && allBusy);
    if (wanted) this.#callIn(kind);
  }

  #callIn({ names, personality }: PartnerKind): Fighter | undefined {
    const world = this.#world;
    const name = names.find((one) => !this.#partners.has(one));
    if (!world.settings.sparringPartners || !name) return undefined;
    const fighter = new Fighter(name, { address: "" }, personality.billing);
    world.announce(`${name}, a sparring partner, walks in.`);
    world.fighters.set(fighter.key, fighter);
    this.#partners.set(name, { partner: new Partner(world, fighter, personality), spareRounds: 0 });
    return fighter;
  }
}
