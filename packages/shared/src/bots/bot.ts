import type { BotId, SeatController } from "../duel/seat-controller.ts";
import type { Seat } from "../duel/terms.ts";
import { type Engine, STOCK_ENGINE } from "./engine/engine.ts";
import { FencerAI } from "./fencer-ai.ts";
import type { NeighbourKey, Tuning } from "./tuning.ts";

export interface ControllerOptions {
  seat: Seat;
  seed: number;
  /** Stock if left out. */
  tuning?: Tuning;
}

/** Any fencer that is a program. A room, the page and the lab all seat one by asking it for a controller. */
export interface Bot {
  readonly id: BotId;
  controller(options: ControllerOptions): SeatController;
}

/** Only the champion uses `engine`. */
export const neighbourBot = (neighbour: NeighbourKey, engine: Engine = STOCK_ENGINE): Bot => ({
  id: neighbour,
  controller: (options) => new FencerAI({ ...options, neighbour, engine }),
});
