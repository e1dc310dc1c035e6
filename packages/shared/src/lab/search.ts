import { STOCK_TUNING, type Tuning } from "../bots/tuning.ts";
import { Random } from "../duel/random.ts";
import { ACTION_NAMES, type ActionName } from "../duel/terms.ts";
import { PLAIN_TRICK } from "./bots.ts";
import { playBout } from "./bout.ts";
import type { Contestant } from "./contestants.ts";
import type { Policy } from "./policy-bot.ts";

export interface SearchOptions {
  rival: Contestant;
  seed: number;
  /** Each round tries `POPULATION` policies for each of the four commitments. */
  rounds: number;
  tuning?: Tuning;
}

const POPULATION = 16;
const SURVIVORS = 4;
const BOUTS_PER_TRIAL = 8;
const GENES = 10;

/** A point of the unit cube, as a one-stroke policy at a quick person's reaction time. */
function policyOf(stroke: ActionName, genes: readonly number[]): Policy {
  let at = 0;
  const gene = () => genes[at++] ?? 0;
  const span = (low: number, high: number) => Math.round((low + gene() * (high - low)) * 100) / 100;
  const depth = span(-0.6, 1);
  const foresight = span(0, 1);
  const holdGap = span(2.6, 5.2);
  const waitTicks = Math.round(span(-20, 130));
  const givesGround = gene() < 0.5;
  const stepTicks = Math.round(span(-14, 21));
  const feints = Math.max(0, span(-0.5, 1));
  const feintGap = span(2.6, 4);
  const punishes = gene() < 0.7;
  const defends = gene() < 0.7;
  return {
    ...PLAIN_TRICK,
    strokes: [stroke],
    depth,
    foresight,
    holdGap,
    waitTicks: waitTicks > 110 ? null : Math.max(0, waitTicks),
    givesGround,
    stepTicks: stepTicks < 7 ? 0 : stepTicks,
    feints,
    feintGap,
    punishes: punishes && stroke !== "parry" ? [stroke] : [],
    defends: defends && stroke === "parry",
  };
}

interface Candidate {
  genes: number[];
  posts: number;
  allPosts: number;
}

/** Shrunk towards nothing, so that one lucky trial does not outrank a policy that has kept its share up. */
const merit = ({ posts, allPosts }: Candidate): number => posts / (allPosts + 10);

/**
 * Evolves one-stroke policies against a rival, and returns the best for each commitment. Survivors fence fresh
 * bouts in every round. Its own bouts flatter a find, so judge each on another seed.
 */
export function searchTricks(
  { rival, seed, rounds, tuning = STOCK_TUNING }: SearchOptions,
  onProgress?: (shareDone: number) => void,
): Policy[] {
  const random = new Random(seed);
  const fresh = (genes: number[]): Candidate => ({ genes, posts: 0, allPosts: 0 });
  const stranger = () => fresh(Array.from({ length: GENES }, () => random.next()));
  const childOf = ({ genes }: Candidate) =>
    fresh(
      genes.map((gene) => {
        if (random.chance(0.1)) return random.next();
        return random.chance(0.4) ? Math.min(1, Math.max(0, gene + random.between(-0.15, 0.15))) : gene;
      }),
    );
  const finds: Policy[] = [];
  let bout = 0;
  for (const stroke of ACTION_NAMES) {
    let survivors: Candidate[] = [];
    for (let round = 0; round < rounds; round++) {
      const field = [...survivors, ...survivors.flatMap((parent) => [childOf(parent), childOf(parent)])];
      while (field.length < POPULATION) field.push(stranger());
      for (const candidate of field) {
        const pairing = { player: policyOf(stroke, candidate.genes), rival, seed, tuning };
        for (let trial = 0; trial < BOUTS_PER_TRIAL; trial++) {
          for (const { seat, posts } of playBout(pairing, bout++).exchanges) {
            candidate.allPosts += posts;
            if (seat === "player") candidate.posts += posts;
          }
        }
        onProgress?.(bout / (ACTION_NAMES.length * rounds * POPULATION * BOUTS_PER_TRIAL));
      }
      survivors = field.sort((a, b) => merit(b) - merit(a)).slice(0, SURVIVORS);
    }
    const [best] = survivors;
    if (best) finds.push(policyOf(stroke, best.genes));
  }
  return finds;
}
