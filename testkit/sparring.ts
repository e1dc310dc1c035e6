import type { Habit, NeighbourKey, Style, StyledKey } from "@hedgerow/shared/bots";
import { STOCK_TUNING, type Tuning } from "@hedgerow/shared/bots";
import { DuelMatch } from "@hedgerow/shared/match";
import { FencerAI } from "../packages/shared/src/bots/fencer-ai.ts";
import type { Intent } from "../packages/shared/src/duel/terms.ts";
import { PLAIN_TRICK } from "../packages/shared/src/lab/bots.ts";
import { botOf, type Contestant } from "../packages/shared/src/lab/contestants.ts";
import type { Policy } from "../packages/shared/src/lab/policy-bot.ts";

export const seeds = (count: number): number[] => Array.from({ length: count }, (_, at) => 1 + at * 7919);

export const trick = (changes: Partial<Policy>): Policy => ({ ...PLAIN_TRICK, ...changes });

/** The stock tuning, with one neighbour's style or habit changed. */
export function restyled(key: StyledKey, style: Partial<Style>, habit?: Habit): Tuning {
  const stock = STOCK_TUNING.neighbours[key];
  const changed = {
    ...stock,
    style: { ...stock.style, ...style },
    mind: { ...stock.mind, ...(habit && { habit }) },
  };
  return { ...STOCK_TUNING, neighbours: { ...STOCK_TUNING.neighbours, [key]: changed } };
}

export interface Spar {
  neighbour: NeighbourKey;
  /** A bot, or a script that is handed the match before each step. */
  foe: Contestant | ((match: DuelMatch) => Intent);
  seed: number;
  tuning?: Tuning;
  /** Puts the line here for every salute, so that the bout never ends. */
  line?: number;
}

/** Fences a neighbour in the rival's seat, yielding after each step, for `ticks` or until the bout is over. */
export function* spar({ neighbour, foe, seed, tuning = STOCK_TUNING, line }: Spar, ticks = 30_000) {
  const match = new DuelMatch({ tuning });
  const ai = new FencerAI({ neighbour, seed, tuning });
  const bot =
    typeof foe === "function"
      ? { next: foe }
      : botOf(foe).controller({ seat: "player", seed: seed + 12_345, tuning });
  if (line !== undefined) {
    match.line = line;
    match.resume();
  }
  while (match.state !== "over" && match.tick < ticks) {
    const intent = ai.next(match);
    match.step({ player: bot.next(match), rival: intent });
    yield { match, intent };
    if (line !== undefined && match.state === "touch" && match.stateTicks > 30) {
      match.line = line;
      match.postsDriven = 0;
    }
  }
}

/** The match at the end of a spar. */
export function finish(options: Spar, ticks?: number): DuelMatch {
  let last = new DuelMatch();
  for (const { match } of spar(options, ticks)) last = match;
  return last;
}
