import type { IntentCode } from "../duel/recording.ts";
import { Simulation } from "../duel/simulation.ts";
import type { Snapshot } from "../protocol/messages.ts";
import { Follower } from "./follower.ts";

/** Past this, the server has been silent for so long that guessing on would only mislead. */
const MAX_GUESS_TICKS = 240;

/**
 * A fencer's client's picture of the present: the last confirmed position, simulated forward with every intent that it knows
 * of. It never runs past a verdict that the server has not confirmed.
 */
export class Forecast {
  /** Final, once its checksum has been seen to match. */
  readonly confirmed: Follower;
  readonly guess: Follower;
  /** The guess as it was one step earlier. */
  readonly before: Simulation;

  constructor(snapshot: Snapshot) {
    this.confirmed = Follower.from(snapshot);
    const { tuning } = this.confirmed.match;
    this.guess = new Follower(new Simulation(tuning));
    this.before = new Simulation(tuning);
    this.rewind([]);
  }

  /** The guess has stopped on a touch or at time, and waits for the server's word. */
  get awaitsVerdict(): boolean {
    const { match: guess } = this.guess;
    const { match: confirmed } = this.confirmed;
    return (
      guess.postsDriven > confirmed.postsDriven || (guess.state === "over" && confirmed.state !== "over")
    );
  }

  /** Starts the guess again from the confirmed position, with own intents that the server has yet to acknowledge. */
  rewind(unacknowledged: readonly { tick: number; code: IntentCode }[]): void {
    this.guess.copyFrom(this.confirmed);
    this.before.copyFrom(this.confirmed.match);
    for (const { tick, code } of unacknowledged) this.guess.add(tick, code);
  }

  runTo(tick: number, onStep: (match: Simulation) => void): void {
    const { guess } = this;
    const last = Math.min(tick, this.confirmed.tick + MAX_GUESS_TICKS);
    while (guess.tick < last && !this.awaitsVerdict) {
      this.before.copyFrom(guess.match);
      guess.step();
      onStep(guess.match);
    }
  }
}
