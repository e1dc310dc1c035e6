import { leader, postDrive, winner } from "../duel/ground.ts";
import { Random } from "../duel/random.ts";
import type { Rules } from "../duel/rules.ts";
import type { Simulation } from "../duel/simulation.ts";
import { type Seat, TICK_RATE, toTicks } from "../duel/terms.ts";

/** All that the chance of winning is worked out from. None of it lies in the future. */
export interface Standing {
  line: number;
  postsDriven: number;
  touches: Record<Seat, number>;
  /** Those of the touches that were ripostes. */
  ripostes: Record<Seat, number>;
  /** Ticks on the clock so far, and until the ground decides. */
  clockTicks: number;
  ticksLeft: number;
}

/**
 * What is believed of two strangers, as touches imagined before the bout. The fewer that are imagined, the sooner
 * the real ones are taken to show who is better. Fitted to bouts between the lab's bots, on seeds that the
 * benchmark does not use.
 */
const PRIOR = {
  touchesEach: 2.5,
  riposteShare: 0.12,
  riposteTouches: 8,
  paceTicks: 5 * TICK_RATE,
  paceTouches: 2,
};

/** Each ending is played twice with opposite luck, so that level fencers come out at exactly a half. */
const PAIRS = 1000;
/** An ending that is still open after this many touches counts as a half. */
const MOST_TOUCHES = 400;

export function standingOf(match: Simulation): Standing {
  const ripostes = { player: 0, rival: 0 };
  for (const { seat, verdict, riposte } of match.exchanges)
    if (verdict === "TOUCH" && riposte) ripostes[seat]++;
  const { line, postsDriven, clockTicks, ticksLeft } = match;
  const touches = { player: match.player.touches, rival: match.rival.touches };
  return { line, postsDriven, touches, ripostes, clockTicks: Math.max(0, clockTicks), ticksLeft };
}

/** The share of imagined endings that the left-hand fencer wins. The same standing always gives the same figure. */
export function chanceOfWinning(standing: Standing, rules: Rules): number {
  const decided = winner(standing.line, rules);
  if (decided) return decided === "player" ? 1 : 0;
  const { touches, ripostes, ticksLeft } = standing;
  const riposteShare = (seat: Seat) =>
    (ripostes[seat] + PRIOR.riposteShare * PRIOR.riposteTouches) / (touches[seat] + PRIOR.riposteTouches);
  const [playerRipostes, rivalRipostes] = [riposteShare("player"), riposteShare("rival")];
  const scored = touches.player + touches.rival;
  const paceTicks =
    (standing.clockTicks + PRIOR.paceTicks * PRIOR.paceTouches) / (scored + PRIOR.paceTouches);
  const pauseTicks = toTicks(rules.TOUCH_PAUSE + rules.SALUTE_TIME);
  const phraseTicks = Math.max(TICK_RATE, paceTicks - pauseTicks);

  // Every imagined touch counts towards the rate of the next, which is how doubt about who is better is carried.
  function ending(random: Random, isMirrored: boolean): number {
    let { line, postsDriven } = standing;
    let playerTouches = touches.player;
    let waitedTicks = 0;
    for (let touch = 0; touch < MOST_TOUCHES; touch++) {
      waitedTicks += (touch > 0 ? pauseTicks : 0) - phraseTicks * Math.log(1 - random.next());
      if (waitedTicks >= ticksLeft && leader(line)) return line > 0 ? 1 : 0;
      const rate = (playerTouches + PRIOR.touchesEach) / (scored + touch + 2 * PRIOR.touchesEach);
      const isPlayers = (isMirrored ? 1 - random.next() : random.next()) < rate;
      const posts = random.chance(isPlayers ? playerRipostes : rivalRipostes) ? rules.RIPOSTE_POSTS : 1;
      const direction = isPlayers ? 1 : -1;
      line += direction * postDrive(line, direction, posts, postsDriven, rules);
      if (winner(line, rules)) return line > 0 ? 1 : 0;
      postsDriven += posts;
      if (isPlayers) playerTouches++;
    }
    return 0.5;
  }

  const seeds = new Random(1);
  let won = 0;
  for (let pair = 0; pair < PAIRS; pair++) {
    const seed = seeds.nextSeed();
    won += ending(new Random(seed), false) + ending(new Random(seed), true);
  }
  return won / (2 * PAIRS);
}

/** How much of a chance hangs on one post: half the difference between driving it and having it driven. */
export function stakeOf(standing: Standing, rules: Rules): number {
  const { line, postsDriven } = standing;
  const after = (direction: number) =>
    chanceOfWinning(
      {
        ...standing,
        line: line + direction * postDrive(line, direction, 1, postsDriven, rules),
        postsDriven: postsDriven + 1,
      },
      rules,
    );
  return Math.max(0, after(1) - after(-1)) / 2;
}
