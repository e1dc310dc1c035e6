import { type Intent, type Move, Random, SEATS, type Seat } from "@hedgerow/shared/duel";
import { regularBot } from "@hedgerow/shared/lab";
import { DuelMatch } from "@hedgerow/shared/match";

/** One seat's key presses through a whole bout, by the match's ticks. */
export interface Script {
  presses: (Intent & { tick: number })[];
  ticks: number;
}

const MOVES: readonly Move[] = [-1, 0, 1];
/** People lean on the keys while they cannot move. This brings a bot's 1.3 intents a second up to about 3. */
const FIDGETS_PER_TICK = 0.07;

/**
 * Plays a bout between two bots and notes their presses. Sent with the same stamps, they fence the same bout on the
 * server, and the load generator need not run a thousand pairs of minds.
 */
function record(seed: number): Record<Seat, Script> {
  const match = new DuelMatch();
  const random = new Random(seed);
  const [player, rival] = SEATS.map((seat, at) => {
    const bot = regularBot({ seat, seed: 2 * seed + at });
    const script: Script = { presses: [], ticks: 0 };
    let held: Move = 0;
    function next(): Intent {
      const { move: wanted, commit } = bot.next(match);
      const { phase, frozen } = match[seat];
      const isBusy = frozen || phase === "windup" || phase === "active";
      const fidget = random.chance(FIDGETS_PER_TICK) ? MOVES[Math.floor(random.next() * 3)] : undefined;
      const move = isBusy ? (fidget ?? held) : wanted;
      script.ticks++;
      if (move !== held || commit) script.presses.push({ tick: script.ticks, move, commit });
      held = move;
      return { move, commit };
    }
    return { script, next };
  });
  if (!player || !rival) throw new Error("A bout has two seats.");
  while (!match.winner) match.step({ player: player.next(), rival: rival.next() });
  return { player: player.script, rival: rival.script };
}

const BOUTS = Array.from({ length: 64 }, (_, seed) => record(seed + 1));

export const scriptOf = (index: number, seat: Seat): Script =>
  BOUTS[index % BOUTS.length]?.[seat] ?? { presses: [], ticks: 1 };
