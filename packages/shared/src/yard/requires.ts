import { listAnd } from "../text/index.ts";
import type { Fighter } from "./fighter.ts";
import type { Move, Requirements } from "./move.ts";
import { figure } from "./text.ts";

type Values = Required<Requirements>;

interface Rule<Value> {
  holds(value: Value, self: Fighter, foe: Fighter | undefined): boolean;
  words(value: Value): string;
}

const RULES: { [Key in keyof Values]: Rule<Values[Key]> } = {
  foe_stunned: {
    holds: (wanted, _, foe) => (foe?.stun !== undefined) === wanted,
    words: (wanted) => (wanted ? "a stunned foe" : "a foe who is not stunned"),
  },
  foe_down: {
    holds: (wanted, _, foe) => (foe?.knockdown !== undefined) === wanted,
    words: (wanted) => (wanted ? "a foe on the ground" : "a foe who is standing"),
  },
  own_pl_above: { holds: (pl, self) => self.pl > pl, words: (pl) => `your PL above ${pl}` },
  own_pl_below: { holds: (pl, self) => self.pl < pl, words: (pl) => `your PL below ${pl}` },
  foe_pl_above: { holds: (pl, _, foe) => !foe || foe.pl > pl, words: (pl) => `your foe's PL above ${pl}` },
  foe_pl_below: { holds: (pl, _, foe) => !!foe && foe.pl < pl, words: (pl) => `your foe's PL below ${pl}` },
  own_stamina_above: {
    holds: (stamina, self) => self.stamina > stamina,
    words: (stamina) => `your stamina above ${stamina}`,
  },
};

const keysOf = ({ requires }: Move) => Object.keys(requires) as (keyof Values)[];

function holds<Key extends keyof Values>(
  key: Key,
  given: Partial<Values>,
  self: Fighter,
  foe: Fighter | undefined,
) {
  const value: Values[Key] | undefined = given[key];
  return value === undefined || RULES[key].holds(value, self, foe);
}

function words<Key extends keyof Values>(key: Key, given: Partial<Values>): string[] {
  const value: Values[Key] | undefined = given[key];
  return value === undefined ? [] : [RULES[key].words(value)];
}

const unmet = (move: Move, self: Fighter, foe: Fighter | undefined) =>
  keysOf(move).filter((key) => !holds(key, move.requires, self, foe));

/** A move's requirements in words; none for an ordinary move. */
export const requirementsOf = (move: Move): string[] =>
  keysOf(move).flatMap((key) => words(key, move.requires));

export function tooTired(self: Fighter, what: string, cost: number): string | undefined {
  if (cost <= self.stamina) return undefined;
  return `You are too tired: ${what} takes ${figure(cost)} stamina and you have ${figure(self.stamina)}.`;
}

export const isBarred = (move: Move, self: Fighter, foe: Fighter | undefined): boolean =>
  move.staminaCost > self.stamina || unmet(move, self, foe).length > 0;

/** Why this fighter may not use this move on this foe, whatever the timing. */
export function barTo(move: Move, self: Fighter, foe: Fighter | undefined): string | undefined {
  const needs = unmet(move, self, foe).flatMap((key) => words(key, move.requires));
  if (needs.length > 0) return `Your ${move.name} needs ${listAnd(needs)}.`;
  return tooTired(self, move.name, move.staminaCost);
}
