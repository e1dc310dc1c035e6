import { type Observation, SEATS, type Seat, TICK_MS } from "@hedgerow/shared/duel";
import { regularBot } from "@hedgerow/shared/lab";
import { SimulatedRoom } from "../../testkit/simulated-room.ts";
import { share } from "../support/figures.ts";
import { LONGEST_BOUT_MS } from "./design.ts";
import { JITTER_MS, NEAR_MS } from "./trials.ts";

const copyOf = ({ state, line, player, rival }: Observation) => {
  const pose = ({ x, action, phase, phaseTicks, riposteTicks }: Observation[Seat]) => ({
    x,
    action,
    phase,
    phaseTicks,
    riposteTicks,
  });
  return { state, line, player: pose(player), rival: pose(rival) };
};

/**
 * Watches a screen of any rate for a bot that thinks 60 times a second. A stroke is known only once a frame has shown it.
 * Motion is seen as smooth, from the frame before last to the last, so places lag by one whole frame.
 */
class Eye {
  private readonly frameMs: number;
  private frames: Observation[] = [];
  private shownMs = 0;

  constructor(frameRate: number) {
    this.frameMs = 1000 / frameRate;
  }

  show(view: Observation, nowMs: number): undefined {
    this.frames = [copyOf(view), ...this.frames.slice(0, 1)];
    this.shownMs = nowMs;
  }

  look(nowMs: number): Observation | undefined {
    const [last, before] = this.frames;
    if (!last || !before) return undefined;
    const seen = copyOf(last);
    const sinceMs = nowMs - this.shownMs;
    for (const seat of SEATS) {
      seen[seat].x += (before[seat].x - last[seat].x) * (1 - sinceMs / this.frameMs);
      seen[seat].phaseTicks += sinceMs / TICK_MS;
    }
    return seen;
  }
}

/** Equal bots on equal links, whose presses are sent as they are made. The slower screen takes each seat by turns. */
export function screens(bouts: number, slowRate: number, fastRate: number) {
  let slowWins = 0;
  for (let bout = 0; bout < bouts; bout++) {
    const room = new SimulatedRoom({ seed: bout + 1 });
    const { time, controller } = room;
    const slowSeat = SEATS[bout % 2];
    for (const [at, seat] of SEATS.entries()) {
      const frameRate = seat === slowSeat ? slowRate : fastRate;
      const eye = new Eye(frameRate);
      const bot = regularBot({ seat, seed: 2 * bout + at + 1 });
      const client = room.join({
        rttMs: NEAR_MS,
        jitterMs: JITTER_MS,
        frameRate,
        hands: (view) => eye.show(view, time.nowMs),
      });
      time.every(TICK_MS, room.random.between(0, TICK_MS), () => {
        const seen = eye.look(time.nowMs);
        if (seen) client.press(bot.next(seen));
      });
    }
    time.run(LONGEST_BOUT_MS, () => controller.stage === "result" || room.ended !== null);
    if (controller.referee.match.winner === slowSeat) slowWins++;
  }
  return { slowRate, fastRate, slowWins: share(slowWins, bouts) };
}
