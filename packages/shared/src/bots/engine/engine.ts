import stock from "./stock.json" with { type: "json" };

/** A trained network, and the reaction time that it learned to fence with. */
export interface Engine {
  readonly reactionTicks: number;
  readonly weights: Float64Array;
}

/** A file holds each weight as a whole number of these. */
export const WEIGHT_UNIT = 1 / 256;

export const engineOf = (file: { reactionTicks: number; weights: readonly number[] }): Engine => ({
  reactionTicks: file.reactionTicks,
  weights: Float64Array.from(file.weights, (units) => units * WEIGHT_UNIT),
});

export const STOCK_ENGINE: Engine = /* @__PURE__ */ engineOf(stock);
