import {
  type DuelEvent,
  encodeIntent,
  HeldIntents,
  type Intent,
  otherSeat,
  Random,
  type Seat,
  TICK_MS,
} from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { blankView, showFencer, showPoses, showVerdicts } from "../../packages/client/src/session/view.ts";
import { SimulatedLink, Timeline } from "../../testkit/simulated-time.ts";
import { type Design, type Experience, LONGEST_BOUT_MS, STALL } from "./design.ts";

export const PATCH_TICKS = 3;

/**
 * The usual design, as a baseline: the server applies each input as it arrives and patches every 50 ms. A client
 * draws the foe from the last patch, and predicts himself from it with the inputs that it does not yet include.
 */
export const onArrival: Design = (seed, entries) => {
  const time = new Timeline();
  const random = new Random(seed);
  const match = new DuelMatch();
  const held = new HeldIntents();
  const events: DuelEvent[] = [...match.fxQueue];

  function connect(seat: Seat) {
    const entry = entries[seat];
    const foe = otherSeat(seat);
    const link = new SimulatedLink(time, entry, random.next() * 2 ** 31);
    const experience: Experience = { calls: [], sent: 0, moved: 0, corrections: [], ticksGained: [] };
    const view = { ...blankView(), mySeat: seat };
    const own = new DuelMatch();
    const inputs: Intent[] = [];
    let patch = { match: match.clone(), had: 0 };
    let had = 0;
    let told = 0;
    let pressed: Intent = { move: 0 };
    if (entry.stalls) time.every(STALL.everyMs, random.between(0, STALL.everyMs), () => link.stall(STALL.ms));

    time.every(TICK_MS, random.between(0, TICK_MS), () => {
      const input = { ...pressed };
      const number = inputs.push(input);
      link.carry("up", () => {
        held.apply(encodeIntent(seat, input));
        had = number;
      });
      own.copyFrom(patch.match);
      // Only the server knows what a blade does.
      own.player.markContact();
      own.rival.markContact();
      for (const pending of inputs.slice(patch.had)) own.step({ [seat]: pending });
      const footing = { player: patch.match.player.x, rival: patch.match.rival.x };
      showPoses(view, patch.match, footing, 0);
      showVerdicts(view, patch.match);
      // Like our own client, he is not shown his predicted touch as a fact.
      if (own.postsDriven === patch.match.postsDriven) view.state = own.state;
      showFencer(view[seat], own[seat], own[seat].x, 0);
      showFencer(view[foe], patch.match[foe], footing[foe], 0);
      pressed = entry.hands(view, match.tick + Math.ceil((entry.rttMs ?? 0) / 2 / TICK_MS));
    });

    const sendPatch = (copy: DuelMatch) => {
      const sent = { match: copy, had };
      const news = events.slice(told);
      told = events.length;
      link.carry("down", () => {
        patch = sent;
        experience.calls.push(...news);
      });
    };
    return { sendPatch, experience };
  }

  const player = connect("player");
  const rival = connect("rival");
  time.every(TICK_MS, 0.5, () => {
    held.step(match);
    events.push(...match.fxQueue);
    if (match.tick % PATCH_TICKS !== 0) return;
    const copy = match.clone();
    player.sendPatch(copy);
    rival.sendPatch(copy);
  });
  time.run(LONGEST_BOUT_MS, () => match.winner !== null);
  time.run(1000);
  return { match, events, seats: { player: player.experience, rival: rival.experience } };
};
