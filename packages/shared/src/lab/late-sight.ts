import type { Observation, ObservedFencer, SeatController } from "../duel/seat-controller.ts";

const poseOf = ({ x, action, phase, phaseTicks, riposteTicks }: ObservedFencer): ObservedFencer => ({
  x,
  action,
  phase,
  phaseTicks,
  riposteTicks,
});

/** A fresh copy each time: a bot that kept a reused one would see it filled with the present. */
const snapshotOf = ({ state, line, player, rival }: Observation): Observation => ({
  state,
  line,
  player: poseOf(player),
  rival: poseOf(rival),
});

/**
 * Gives a controller a neighbour's sight, for one bout: what a step does, to either fencer, cannot change an intent
 * until `reactionTicks` steps later. Until then the controller sees the fencers waiting for the first salute.
 */
export function seeingLate(controller: SeatController, reactionTicks: number): SeatController {
  const queue: Observation[] = [];
  return {
    next(present) {
      while (queue.length < reactionTicks) queue.push(snapshotOf(present));
      return controller.next(queue.shift() as Observation);
    },
  };
}
