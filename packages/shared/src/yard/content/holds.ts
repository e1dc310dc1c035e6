import { UNGUARDED_FACTOR } from "../exchange.ts";
import type { Draft } from "./move-file.ts";
import type { Problems } from "./problem.ts";

const FULL_STAMINA = 100;
const LONGEST_HOLD_MINUTES = 5;
/** The least time in which somebody can see that he is free, and send a command. */
const REACTION_MS = 250;

/** Neither a stunned fighter nor a floored one can attack or flee. */
const HOLDS = [
  { key: "stun_beats", condition: "foe_stunned" },
  { key: "knockdown_beats", condition: "foe_down" },
] as const;

/** How many of these blows can land before their maker is spent or their victim is knocked out. */
function mostBlows({ fields: { stamina_cost: cost = 0, damage_pct: damage = 0 } }: Draft): number {
  return Math.min(Math.floor(FULL_STAMINA / cost), Math.ceil(1 / (damage * UNGUARDED_FACTOR)));
}

/**
 * Finds attacks that can land again before their victim has recovered from the last. One that can go on for minutes
 * is an error. A stun that stamina or a knockout soon ends gets a warning: its first blow decides the fight.
 */
export function checkHolds(attacks: readonly Draft[], beatMs: number, problems: Problems): void {
  const lastsLong = (draft: Draft, key: (typeof HOLDS)[number]["key"]) =>
    mostBlows(draft) * (draft.fields[key] ?? 0) * beatMs > LONGEST_HOLD_MINUTES * 60_000;
  // With both kinds, each blow can wait for its own hold to end under cover of the other.
  const canAlternate = HOLDS.every(({ key }) => attacks.some((draft) => lastsLong(draft, key)));

  for (const draft of attacks) {
    const { requires, hit_time_ms: hitMs = 0 } = draft.fields;
    for (const { key, condition } of HOLDS) {
      const holdMs = (draft.fields[key] ?? 0) * beatMs;
      const mustWait = requires?.[condition] === false && !canAlternate;
      const freeMs = mustWait ? hitMs : hitMs - holdMs;
      if (holdMs === 0 || freeMs >= REACTION_MS || mostBlows(draft) < 2) continue;
      const place = { file: draft.file, key: draft.keyOf(key) };
      const again = `"${draft.name}" can land again before its victim can act or flee`;
      const slower = `hit_time_ms to ${Math.ceil(hitMs - freeMs + REACTION_MS)}`;
      if (lastsLong(draft, key)) {
        const message = `${again}, for over ${LONGEST_HOLD_MINUTES} minutes; raise stamina_cost or damage_pct, or ${slower}`;
        problems.add({ severity: "error", ...place, message });
      } else if (key === "stun_beats") {
        const wait = mustWait ? "" : ", or add requires = { foe_stunned = false }";
        problems.add({ severity: "warning", ...place, message: `${again}; raise ${slower}${wait}` });
      }
    }
  }
}
