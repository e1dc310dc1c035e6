import { DuelMatch, FencerAI } from "@hedgerow/shared";
import { ACTION_NAMES, Random } from "@hedgerow/shared/duel";
import rules from "./golden-rules.json" with { type: "json" };

/** Folds in the checksum of every tick, so that a difference that heals is still caught. */
function play(match, intents) {
  let folded = 0;
  while (!match.winner && match.tick < 100_000) {
    match.step(intents());
    folded = (Math.imul(folded, 31) + match.checksum()) >>> 0;
  }
  return { ticks: match.tick, winner: match.winner, folded };
}

/** Seeded key presses under rules of their own, so that neither retuning nor a better neighbour changes them. */
export function goldenBout(seed) {
  const random = new Random(seed);
  const hands = () => ({
    move: random.chance(0.7) ? 1 : -1,
    commit: random.chance(0.04) ? ACTION_NAMES[Math.floor(random.next() * 4)] : undefined,
  });
  return play(new DuelMatch({ tuning: rules }), () => ({ player: hands(), rival: hands() }));
}

export function neighbourBout(seed) {
  const match = new DuelMatch({ neighbour: 1 + (seed % 3), seed });
  const player = new FencerAI({ seat: "player", seed: seed + 100 });
  return play(match, () => ({ player: player.next(match) }));
}
