import { plainAttacks } from "./describe.ts";
import { depart } from "./encounter.ts";
import { type Fighter, isResting, newFighter } from "./fighter.ts";
import type { Ground } from "./ground.ts";
import { Partner, type Temper } from "./partner.ts";
import { fold } from "./text.ts";

interface Troupe {
  /** The first is always about. The rest come in when all who are here are taken. */
  readonly names: readonly string[];
  readonly temper: Temper;
}

const TROUPES: readonly Troupe[] = [
  {
    names: ["Turnip", "Swede", "Marrow", "Radish", "Parsnip", "Kale", "Leek", "Endive"],
    temper: {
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
    temper: {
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
    temper: {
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

const ROUNDS_MS = 1000;
/** How many rounds an extra partner stands unwanted before going home. */
const SPARE_ROUNDS = 30;

export const isPartnerName = (name: string): boolean =>
  TROUPES.some(({ names }) => names.some((one) => fold(one) === fold(name)));

const isFree = (fighter: Fighter) => !fighter.target && !fighter.out;

/** Keeps a free partner of each temper in the yard, for as long as anybody might want one. */
export class Sparring {
  readonly #ground: Ground;
  readonly #partners = new Map<string, { readonly partner: Partner; spareRounds: number }>();

  constructor(ground: Ground) {
    this.#ground = ground;
    const round = () => {
      for (const troupe of TROUPES) this.#muster(troupe);
      ground.after(ROUNDS_MS, round);
    };
    round();
  }

  listen(): void {
    for (const [name, { partner }] of this.#partners) {
      partner.listen();
      if (!this.#ground.has(partner.fighter)) this.#partners.delete(name);
    }
  }

  /** Tells a newcomer exactly what to type for a first fight, with the gentlest partner to be had. */
  invite(newcomer: Fighter): void {
    const isReady = (fighter: Fighter) => isFree(fighter) && !isResting(fighter, this.#ground.now);
    let host: Fighter | undefined;
    for (const troupe of TROUPES) {
      const here = troupe.names.flatMap((name) => this.#partners.get(name)?.partner.fighter ?? []);
      host ??= here.find(isReady) ?? this.#callIn(troupe);
    }
    const [attack] = plainAttacks(this.#ground.book.moves);
    if (!host || !attack) return;
    const words = `Fancy a round, ${newcomer.name}? Type ${attack.name} ${host.key} when you are ready.`;
    this.#ground.tell(newcomer, "speech", `${host.name} tells you, "${words}"`);
    this.#ground.post(newcomer).invitedBy = host.name;
  }

  #muster(troupe: Troupe): void {
    const { names } = troupe;
    const ground = this.#ground;
    const { sparringPartners } = ground.settings;
    const here = names.flatMap((name) => this.#partners.get(name) ?? []);
    const free = here.filter(({ partner }) => isFree(partner.fighter));
    for (const one of here) {
      const { fighter } = one.partner;
      one.spareRounds = free.indexOf(one) > 0 ? one.spareRounds + 1 : 0;
      const unwanted = one.spareRounds > SPARE_ROUNDS || (!sparringPartners && isFree(fighter));
      if (unwanted) depart(ground, fighter, "quit");
    }

    const waiting = [...ground.fighters.values()].some((fighter) => !fighter.billing && isFree(fighter));
    // One who is only out cold or resting will be up in a moment, and needs no stand-in.
    const allBusy = here.every(({ partner }) => partner.fighter.target);
    const wanted = !here.some((one) => one.partner.fighter.name === names[0]) || (waiting && allBusy);
    if (wanted) this.#callIn(troupe);
  }

  #callIn({ names, temper }: Troupe): Fighter | undefined {
    const ground = this.#ground;
    const name = names.find((one) => !this.#partners.has(one));
    if (!ground.settings.sparringPartners || !name) return undefined;
    const fighter = newFighter(name, temper.billing);
    ground.announce(`${name}, a sparring partner, walks in.`);
    ground.fighters.set(fighter.key, fighter);
    this.#partners.set(name, { partner: new Partner(ground, fighter, temper), spareRounds: 0 });
    return fighter;
  }
}
