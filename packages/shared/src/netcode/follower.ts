import { loadPosition, positionOf } from "../duel/position.ts";
import { HeldIntents, type IntentCode } from "../duel/recording.ts";
import { Simulation } from "../duel/simulation.ts";
import type { Snapshot } from "../protocol/messages.ts";
import { schedule, takeDue } from "./schedule.ts";

/** A match that runs on from a known position with a list of intents. */
export class Follower {
  readonly match: Simulation;
  readonly held = new HeldIntents();
  /** The last tick simulated. */
  tick = 0;
  /** Pairs of tick and code, not yet simulated. */
  pending: number[] = [];

  constructor(match: Simulation) {
    this.match = match;
  }

  static from(snapshot: Snapshot): Follower {
    const follower = new Follower(new Simulation(snapshot.rules));
    const { match } = follower;
    loadPosition(match, snapshot.position);
    match.fxQueue.length = 0;
    match.fxSeq = snapshot.fxSeq;
    match.exchanges = [...snapshot.exchanges];
    match.lastExchangeSeq = snapshot.lastExchangeSeq;
    match.reason = snapshot.reason;
    follower.tick = snapshot.tick;
    follower.held.hold(...snapshot.moves);
    follower.pending = [...snapshot.pending];
    return follower;
  }

  add(tick: number, code: IntentCode): void {
    schedule(this.pending, tick, code);
  }

  step(): void {
    const { held, pending } = this;
    const tick = ++this.tick;
    for (let code = takeDue(pending, tick); code >= 0; code = takeDue(pending, tick)) held.apply(code);
    held.step(this.match);
  }

  /**
   * Runs on to `tick`, where the server's position has `checksum`, and returns what `note` made of each step.
   * If the two differ it returns null and shows its old position again, so that nothing of a wrong bout is seen.
   */
  confirm<Note>(tick: number, checksum: number, note: (match: Simulation) => Note): Note[] | null {
    const { match } = this;
    const before = {
      tick: this.tick,
      position: positionOf(match),
      fxSeq: match.fxSeq,
      exchanges: match.exchanges.length,
      lastExchangeSeq: match.lastExchangeSeq,
    };
    const notes: Note[] = [];
    while (this.tick < tick) {
      this.step();
      notes.push(note(match));
    }
    if (match.checksum() === checksum) return notes;
    this.tick = before.tick;
    loadPosition(match, before.position);
    match.fxSeq = before.fxSeq;
    match.exchanges.length = before.exchanges;
    match.lastExchangeSeq = before.lastExchangeSeq;
    return null;
  }

  copyFrom(other: Follower): void {
    this.match.copyFrom(other.match);
    this.match.exchanges.length = 0;
    this.held.hold(other.held.player.move, other.held.rival.move);
    this.tick = other.tick;
    this.pending = [...other.pending];
  }
}
