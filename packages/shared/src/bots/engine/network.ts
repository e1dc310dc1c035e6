import { READINGS, SENSES } from "./senses.ts";

export const CHOICES = ["back", "stand", "forward", "thrust", "sweep", "lunge", "parry"] as const;
export type Choice = (typeof CHOICES)[number];

/*
 * Each reading has a row of weights. The rows of the present readings are summed and cut off at zero, which gives the
 * hidden units, and each of those adds its own row to the outputs: a leaning towards each choice, and then the posts
 * expected by the next touch.
 */
export const HIDDEN = 32;
export const VALUE = CHOICES.length;
export const OUTPUTS = VALUE + 1;
/** Where the hidden units' rows begin among the weights. */
export const HIDDEN_ROWS = READINGS * HIDDEN;
export const WEIGHTS = HIDDEN_ROWS + HIDDEN * OUTPUTS;

/** Close to the exponential from -30 to 0, in arithmetic that every browser rounds alike. */
export function exponential(power: number): number {
  let value = Math.max(0, 1 + power / 256);
  for (let squarings = 0; squarings < 8; squarings++) value *= value;
  return value;
}

/** One pass through the network. Fill in `readings` and `prior`, then call `run`. */
export class Evaluation {
  readonly readings = new Int32Array(SENSES);
  /** The log odds of each choice before the network's leaning is added. Minus infinity rules one out. */
  readonly prior = new Float64Array(CHOICES.length);
  readonly hidden = new Float64Array(HIDDEN);
  readonly outputs = new Float64Array(OUTPUTS);
  readonly odds = new Float64Array(CHOICES.length);

  run(weights: Float64Array): void {
    const { readings, prior, hidden, outputs, odds } = this;
    hidden.fill(0);
    outputs.fill(0);
    for (let one = 0; one < SENSES; one++) {
      const row = readings[one]! * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) hidden[unit]! += weights[row + unit]!;
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = hidden[unit]!;
      if (level <= 0) continue;
      const row = HIDDEN_ROWS + unit * OUTPUTS;
      for (let out = 0; out < OUTPUTS; out++) outputs[out]! += level * weights[row + out]!;
    }

    let most = Number.NEGATIVE_INFINITY;
    let sum = 0;
    for (let choice = 0; choice < VALUE; choice++) most = Math.max(most, prior[choice]! + outputs[choice]!);
    for (let choice = 0; choice < VALUE; choice++) {
      odds[choice] = exponential(prior[choice]! + outputs[choice]! - most);
      sum += odds[choice]!;
    }
    for (let choice = 0; choice < VALUE; choice++) odds[choice]! /= sum;
  }

  /** The choice on which a roll from 0 to 1 falls. */
  draw(roll: number): number {
    let drawn = 0;
    for (let choice = 0, left = roll; choice < VALUE && left >= 0; choice++) {
      if (this.odds[choice] === 0) continue;
      drawn = choice;
      left -= this.odds[choice]!;
    }
    return drawn;
  }
}
