import { type Rules, STOCK_RULES } from "./rules.ts";
import type { Seat } from "./terms.ts";

/**
 * The metres that `posts` posts gain for the fencer who drives the line in `dir`, after `driven` earlier ones.
 * Churn makes even bouts end; reclaiming is slow, and roots near the hedge stop luck from finishing a bout.
 */
export function postDrive(
  line: number,
  dir: number,
  posts = 1,
  driven = 0,
  rules: Rules = STOCK_RULES,
): number {
  const from = line * dir;
  let at = from;
  for (let post = 0; post < posts; post++) {
    const churn = 1 + Math.min(rules.POST_CHURN * (driven + post), rules.POST_CHURN_MAX);
    const depth = Math.min(1, at / rules.LINE_LIMIT);
    const ground = at < 0 ? 1 - rules.POST_RECLAIM : 1 - rules.POST_ROOTED * depth * depth;
    at += rules.POST_STEP * churn * ground;
  }
  return at - from;
}

/** Where the fencer of `side` salutes. */
export function resetX(line: number, side: number, rules: Rules = STOCK_RULES): number {
  return side * Math.min(side * line + rules.STANCE, rules.LAWN_HALF);
}

/** The nearest place to `x` where the fencer of `side` may stand. The line itself stops nobody. */
export function clampX(
  x: number,
  line: number,
  side: number,
  foeX?: number,
  rules: Rules = STOCK_RULES,
): number {
  const rearmost = Math.min(side * line + rules.LEASH, rules.LAWN_HALF);
  const foremost = foeX === undefined ? -rules.LAWN_HALF : side * foeX + rules.MIN_GAP;
  return side * Math.min(Math.max(side * x, foremost), rearmost);
}

/** Nearer the middle than this, a screen shows the line at 0.0 m. */
const LEVEL_METRES = 0.05;

/** Who has gained ground, or null if it is level. */
export function leader(line: number): Seat | null {
  if (Math.abs(line) < LEVEL_METRES) return null;
  return line > 0 ? "player" : "rival";
}

const STAND_METRES = 0.5;

/** Whether the fencer of `side` is well behind the mark at which it salutes. */
export const hasRun = (x: number, line: number, side: number, rules: Rules): boolean =>
  (x - resetX(line, side, rules)) * side > STAND_METRES;

export function winner(line: number, rules: Rules = STOCK_RULES): Seat | null {
  if (line >= rules.LINE_LIMIT) return "player";
  return line <= -rules.LINE_LIMIT ? "rival" : null;
}
