import { listOr } from "../text/index.ts";
import { afflict, endStun, holdStunned } from "./effects.ts";
import { closeExchange, engage, settle } from "./encounter.ts";
import { type Fighter, hindrance, less } from "./fighter.ts";
import { typed } from "./line.ts";
import { type Attack, isAttack, shorthand } from "./move.ts";
import { requirementsOf, tooTired } from "./requires.ts";
import { figure, fold, seconds } from "./text.ts";
import type { CommandError, World } from "./world.ts";

const COMBO = {
  length: 3,
  offers: 2,
  /** Times what the moves would deal one by one. */
  bonus: 1.25,
  /** The first combo chains this often, and each later one this much less often again. */
  chainChance: 0.5,
  /** Each window is this share of the one before. */
  windowShare: 0.7,
} as const;

export const spell = (sequence: readonly Attack[]): string => sequence.map(shorthand).join("/");
const costOf = (sequence: readonly Attack[]) => sequence.reduce((sum, move) => sum + move.staminaCost, 0);
const wordsOf = (text: string) => fold(text.replaceAll("/", " "));

function drawSequence(world: World, pool: readonly Attack[]): Attack[] {
  const sequence: Attack[] = [];
  for (let step = 0; step < COMBO.length; step++) {
    const unused = pool.filter((move) => !sequence.includes(move));
    const move = world.pick(unused.length > 0 ? unused : pool);
    if (move) sequence.push(move);
  }
  return sequence;
}

/** Shows follow-ups made of ordinary attacks, if there are any that would leave the fighter conscious. */
export function offerCombos(world: World, self: Fighter, foe: Fighter, windowMs: number, link: number) {
  if (hindrance(self) || !self.foes.has(foe)) return;
  const pool = world.book.moves.filter(isAttack).filter((move) => requirementsOf(move).length === 0);
  const drawn = new Map<string, Attack[]>();
  for (let draw = 0; draw < 4 * COMBO.offers && drawn.size < COMBO.offers; draw++) {
    const sequence = drawSequence(world, pool);
    if (sequence.length > 0 && costOf(sequence) < self.stamina) drawn.set(spell(sequence), sequence);
  }
  if (drawn.size === 0) return;

  const opening = { ...world.span(windowMs), foe, sequences: [...drawn.values()], link };
  self.opening = opening;
  holdStunned(world, foe, windowMs);
  const call = link === 0 ? "An opening!" : "It chains!";
  world.tell(
    self,
    "opening",
    `${call} Within ${seconds(windowMs)}, type ${listOr([...drawn.keys()].map(typed))}`,
  );
  world.changed(self);
  world.after(windowMs, () => {
    if (self.opening !== opening) return;
    self.opening = undefined;
    world.changed(self);
  });
}

const shownAs = ({ opening }: Fighter, line: string) =>
  opening?.sequences.find((sequence) => wordsOf(spell(sequence)) === wordsOf(line));

/** Whether a line is meant as a combo. Spaces will do for the slashes of a sequence that is on offer. */
export function isCombo(fighter: Fighter, line: string): boolean {
  return /^[^ /]+ ?\//.test(line) || shownAs(fighter, line) !== undefined;
}

export function combo(world: World, self: Fighter, line: string): CommandError {
  const { opening } = self;
  if (!opening) return "You have no opening for a combo. Stun your foe, then type a sequence that is shown.";
  const sequence = shownAs(self, line);
  if (!sequence) return `That is not on offer. Type ${listOr(opening.sequences.map(spell).map(typed))}`;
  const name = spell(sequence);
  const refusal = tooTired(self, name, costOf(sequence));
  if (refusal) return refusal;

  const { foe, link } = opening;
  const damage = self.pl * sequence.reduce((sum, move) => sum + move.damagePct, 0) * COMBO.bonus;
  // The window is too short to wait for a blow thrown before the opening came, so that one is given up.
  const givenUp = self.swing;
  if (givenUp) closeExchange(world, givenUp);
  engage(world, self, foe);
  self.stamina = less(self.stamina, costOf(sequence));
  foe.pl = less(foe.pl, damage);
  world.tell(self, "dealt", `Combo! Your ${name} hits ${foe.name} for ${figure(damage)}.`);
  world.tell(foe, "taken", `Combo! ${self.name}'s ${name} hits you for ${figure(damage)}.`);
  world.tellOthers(self, foe, `${self.name}'s combo hits ${foe.name} for ${figure(damage)}.`);
  endStun(world, foe);
  afflict(world, foe, { stunBeats: 0, knockdownBeats: sequence.at(-1)?.knockdownBeats ?? 0 });
  settle(world, givenUp ? [self, foe, givenUp.defender] : [self, foe]);

  let chance: number = COMBO.chainChance;
  for (let earlier = 0; earlier < link; earlier++) chance *= COMBO.chainChance;
  if (world.random() < chance) {
    offerCombos(world, self, foe, Math.round((opening.until - opening.from) * COMBO.windowShare), link + 1);
  }
  if (self.opening) world.tell(foe, "plain", "You are still stunned!");
  return undefined;
}
