import { listAnd } from "../text/index.ts";
import type { Fighter } from "./fighter.ts";
import type { Move, Requirements } from "./move.ts";
import { figure } from "./text.ts";

type Values = Required<Requirements>;

interface Requirement {
  readonly words: string;
  holds(self: Fighter, foe: Fighter | undefined): boolean;
}

const RULES: { [Key in keyof Values]: (value: Values[Key]) => Requirement } = {
  foe_stunned: (wanted) => ({
    words: wanted ? "a stunned foe" : "a foe who is not stunned",
    holds: (_, foe) => (foe?.stun !== undefined) === wanted,
  }),
  foe_down: (wanted) => ({
    words: wanted ? "a foe on the ground" : "a foe who is standing",
    holds: (_, foe) => (foe?.knockdown !== undefined) === wanted,
  }),
  own_pl_above: (pl) => ({ words: `your PL above ${pl}`, holds: (self) => self.pl > pl }),
  own_pl_below: (pl) => ({ words: `your PL below ${pl}`, holds: (self) => self.pl < pl }),
  foe_pl_above: (pl) => ({ words: `your foe's PL above ${pl}`, holds: (_, foe) => !foe || foe.pl > pl }),
  foe_pl_below: (pl) => ({ words: `your foe's PL below ${pl}`, holds: (_, foe) => !!foe && foe.pl < pl }),
  own_stamina_above: (min) => ({ words: `your stamina above ${min}`, holds: (self) => self.stamina > min }),
};

const ruleFor = <Key extends keyof Values>(key: Key, value: Values[Key] | undefined) =>
  value === undefined ? [] : RULES[key](value);

const rulesOf = ({ requires }: Move): Requirement[] =>
  (Object.keys(requires) as (keyof Values)[]).flatMap((key) => ruleFor(key, requires[key]));

const unmet = (move: Move, self: Fighter, foe: Fighter | undefined) =>
  rulesOf(move).filter((rule) => !rule.holds(self, foe));

/** A move's requirements in words; none for an ordinary move. */
export const requirementsOf = (move: Move): string[] => rulesOf(move).map((rule) => rule.words);

export function tooTired(self: Fighter, what: string, cost: number): string | undefined {
  if (cost <= self.stamina) return undefined;
  return `You are too tired: ${what} takes ${figure(cost)} stamina and you have ${figure(self.stamina)}.`;
}

export const isBarred = (move: Move, self: Fighter, foe: Fighter | undefined): boolean =>
  move.staminaCost > self.stamina || unmet(move, self, foe).length > 0;

/** Why this fighter may not use this move on this foe, whatever the timing. */
export function barTo(move: Move, self: Fighter, foe: Fighter | undefined): string | undefined {
  const needs = unmet(move, self, foe).map((rule) => rule.words);
  if (needs.length > 0) return `Your ${move.name} needs ${listAnd(needs)}.`;
  return tooTired(self, move.name, move.staminaCost);
}
