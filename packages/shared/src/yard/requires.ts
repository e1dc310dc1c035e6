import type { Fighter } from "./fighter.ts";
import type { Move, Requirements } from "./move.ts";
import { figure, listed } from "./text.ts";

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

function bind<Key extends keyof Values>(key: Key, value: Values[Key]) {
  const rule: Rule<Values[Key]> = RULES[key];
  return { words: rule.words(value), holds: rule.holds.bind(rule, value) };
}

const conditionsOf = ({ requires }: Move) =>
  (Object.entries(requires) as [keyof Values, Values[keyof Values]][]).map(([key, value]) =>
    bind(key, value),
  );

/** A move's requirements in words; none for an ordinary move. */
export const requirementsOf = (move: Move): string[] => conditionsOf(move).map(({ words }) => words);

export function tooTired(self: Fighter, what: string, cost: number): string | undefined {
  if (cost <= self.stamina) return undefined;
  return `You are too tired: ${what} takes ${figure(cost)} stamina and you have ${figure(self.stamina)}.`;
}

/** Why this fighter may not use this move on this foe, whatever the timing. */
export function barTo(move: Move, self: Fighter, foe: Fighter | undefined): string | undefined {
  const unmet = conditionsOf(move).filter(({ holds }) => !holds(self, foe));
  if (unmet.length === 0) return tooTired(self, move.name, move.staminaCost);
  const needs = unmet.map(({ words }) => words);
  return `Your ${move.name} needs ${listed(needs, "and")}.`;
}
