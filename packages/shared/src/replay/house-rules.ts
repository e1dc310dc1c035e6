import { NEUTRAL_RULES, type Rules, STOCK_RULES } from "../duel/rules.ts";

export interface HouseRule {
  /** A dotted path such as `ACTIONS.thrust.reach`. */
  key: string;
  value: number | boolean;
}

function differences(rules: object, stock: object, prefix = ""): HouseRule[] {
  return Object.entries(rules).flatMap(([key, value]) => {
    const usual = stock[key as keyof typeof stock];
    if (typeof value === "object") return differences(value, usual, `${prefix}${key}.`);
    return value === usual ? [] : [{ key: prefix + key, value }];
  });
}

/** Where a bout's rules differ from stock. Having no clock was stock in version 1. */
export function houseRulesOf(rules: Rules): HouseRule[] {
  const { version } = rules;
  const stock = { ...STOCK_RULES, version };
  const found = differences(rules, stock);
  return version > 1 ? found : found.filter(({ key, value }) => NEUTRAL_RULES[key as "BOUT_TIME"] !== value);
}
