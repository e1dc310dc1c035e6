import type { ActionName, Intent, MatchState, Phase } from "./terms.ts";

export interface ObservedFencer {
  readonly x: number;
  readonly action: ActionName | "";
  readonly phase: Phase;
  readonly phaseTicks: number;
  readonly riposteTicks: number;
}

/** What a screen shows, and so all that a bot may know. A `DuelMatch` is one. */
export interface Observation {
  readonly state: MatchState;
  readonly line: number;
  readonly player: ObservedFencer;
  readonly rival: ObservedFencer;
}

/** Names a kind of bot on the wire and in storage. A neighbour's is its key. */
export type BotId = string;

/** Fences one seat by program, through the same intents as a person. */
export interface SeatController {
  /** Called once before each step. The intent is valid until the next call. */
  next(observation: Observation): Intent;
  /** Called when a new bout begins. */
  reset?(): void;
  /**
   * For a controller that decides ahead of time: what `next` will return `leadTicks` calls from now. A room relays
   * it at once, so that the foe's client has it before it acts.
   */
  readonly planned?: Intent;
  readonly leadTicks?: number;
}
