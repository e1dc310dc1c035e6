import { postDrive, winner } from "../duel/ground.ts";
import { Random } from "../duel/random.ts";
import type { Rules } from "../duel/rules.ts";

export interface Conflict {
  path: string[];
  message: string;
}

/** The least depth of measure in which a blade lands. A walking fencer could step over a thinner one. */
const LEAST_BAND_METRES = 0.3;
const TRIAL_BOUTS = 40;
const MOST_TOUCHES = 400;

/** Strong roots and easy reclaiming pull the line back to the middle for ever. Tossing a coin for each touch shows it. */
function evenBoutsEnd(rules: Rules): boolean {
  const coin = new Random(1);
  for (let bout = 0; bout < TRIAL_BOUTS; bout++) {
    let line = 0;
    for (let driven = 0; !winner(line, rules); driven++) {
      if (driven === MOST_TOUCHES) return false;
      const dir = coin.chance(0.5) ? 1 : -1;
      line += dir * postDrive(line, dir, 1, driven, rules);
    }
  }
  return true;
}

/** Values that are each in range, but together would make fencers overlap, a blade useless or a bout endless. */
export function conflictsOf(rules: Rules): Conflict[] {
  const { MIN_GAP, STANCE, LEASH, LAWN_HALF, LINE_LIMIT } = rules;
  const conflicts: Conflict[] = [];
  const need = (holds: boolean, key: string, message: string) => {
    if (!holds) conflicts.push({ path: key.split("."), message });
  };
  need(
    2 * STANCE >= MIN_GAP,
    "STANCE",
    `must be at least half of MIN_GAP (${MIN_GAP}), or the fencers salute inside each other`,
  );
  need(LEASH >= STANCE, "LEASH", `must be at least STANCE (${STANCE}), or a fencer salutes out of bounds`);
  need(
    LAWN_HALF >= LINE_LIMIT + MIN_GAP,
    "LAWN_HALF",
    `must be at least LINE_LIMIT (${LINE_LIMIT}) plus MIN_GAP (${MIN_GAP}), to leave room behind the line`,
  );
  need(
    Math.abs(rules.START_LINE) < LINE_LIMIT,
    "START_LINE",
    `must lie between the hedges, less than LINE_LIMIT (${LINE_LIMIT}) either way`,
  );
  for (const name of ["thrust", "sweep", "lunge"] as const) {
    const { reach, minReach } = rules.ACTIONS[name];
    need(
      reach >= Math.max(minReach, MIN_GAP) + LEAST_BAND_METRES,
      `ACTIONS.${name}.reach`,
      `must be at least ${LEAST_BAND_METRES} more than its minReach (${minReach}) and MIN_GAP (${MIN_GAP}), or it cannot land`,
    );
    need(
      minReach <= 2 * STANCE,
      `ACTIONS.${name}.minReach`,
      `must be at most twice STANCE (${STANCE}), or the fencers start crowded`,
    );
  }
  need(
    evenBoutsEnd(rules),
    "POST_STEP",
    `is too small for LINE_LIMIT (${LINE_LIMIT}) and POST_ROOTED (${rules.POST_ROOTED}): even fencers could trade ${MOST_TOUCHES} touches without a winner`,
  );
  return conflicts;
}
