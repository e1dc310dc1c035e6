import type { Simulation } from "@hedgerow/shared/duel";
import type { Course } from "../packages/shared/src/coach/course.ts";
import type { DrillKey } from "../packages/shared/src/coach/drills.ts";
import type { StepKey } from "../packages/shared/src/coach/lesson.ts";
import type { Round } from "../packages/shared/src/coach/round.ts";
import { rangeOf } from "../packages/shared/src/coach/tasks.ts";
import { Random } from "../packages/shared/src/duel/random.ts";
import {
  ACTION_NAMES,
  type ActionName,
  type Intent,
  isAttack,
  type Move,
} from "../packages/shared/src/duel/terms.ts";

/** What the screen has asked for: a step of the lesson, or a drill. A pupil is never told the round's plan. */
export type Brief = StepKey | `drill:${DrillKey}`;
export type Pupil = (course: Course, brief: Brief) => Intent;

const STAND: Intent = { move: 0 };
const press = (commit: ActionName): Intent => ({ move: 0, commit });

const glimpse = ({ rival, player }: Simulation) => ({
  x: rival.x,
  action: rival.action,
  phase: rival.phase,
  recoiling: rival.phase === "recover" && rival.recoilLeft > 0,
  window: player.riposteTicks > 0,
});
type Seen = ReturnType<typeof glimpse> & { gap: number; coming: boolean; halted: boolean };

/** Does as the words say, from what he saw a moment ago. He takes no notice of the cues. */
function answer(brief: Brief, seen: Seen, match: Simulation, wentIn: boolean): Intent {
  const { gap, action, phase } = seen;
  const [thrust = 0, lunge = 0] = (["thrust", "lunge"] as const).map((name) => rangeOf(name, match.tuning));
  const attacking = isAttack(action) && phase !== "recover";
  const nearing = (metres: number) => seen.coming && gap < thrust + metres;
  switch (brief) {
    case "walk":
      return { move: wentIn ? -1 : 1 };
    case "measure":
    case "lunge":
    case "sweep": {
      const stroke = brief === "measure" ? "thrust" : brief;
      return gap < rangeOf(stroke, match.tuning) - 0.15 ? press(stroke) : { move: 1 };
    }
    case "sight":
      return attacking ? press("parry") : STAND;
    case "stop":
      return nearing(0.7) ? press("thrust") : STAND;
    case "punish":
    case "drill:punish":
      if (phase !== "recover") return { move: attacking || nearing(0.8) ? -1 : 0 };
      if (seen.recoiling || gap > lunge - 0.15) return { move: 1 };
      return press(gap < thrust - 0.15 ? "thrust" : "lunge");
    case "drill:read":
      if (gap < thrust - 0.35) return press("thrust");
      return seen.halted && gap < thrust + 0.2 ? press("parry") : STAND;
    case "drill:measure":
      if (!seen.halted || gap > lunge - 0.05) return STAND;
      return press(
        gap < rangeOf("sweep", match.tuning) - 0.2 ? "sweep" : gap < thrust + 0.1 ? "thrust" : "lunge",
      );
    case "drill:sweep":
      if (!seen.halted || gap > lunge - 0.5) return STAND;
      return gap < rangeOf("sweep", match.tuning) - 0.15 ? press("sweep") : { move: 1 };
    default:
      if (seen.window) return press(action === "lunge" ? "lunge" : "thrust");
      return !wentIn && (attacking || nearing(0.45)) ? press("parry") : STAND;
  }
}

/**
 * Sees the foe `reactionTicks` late, give or take 3 from round to round, misjudges the gap by up to 15 cm, and
 * stands for three seconds to read each new brief.
 */
export function attentive(seed: number, reactionTicks: number): Pupil {
  const random = new Random(seed);
  let sights: ReturnType<typeof glimpse>[] = [];
  let [round, read]: [Round | null, Brief | null] = [null, null];
  let [late, error, reading, wentIn] = [0, 0, 0, false];
  return (course, brief) => {
    const { match } = course;
    if (course.round !== round) {
      [round, sights, wentIn] = [course.round, [], false];
      late = Math.round((reactionTicks + random.between(-3, 3)) * course.pace);
      error = random.between(-0.15, 0.15);
    }
    if (brief !== read) [read, reading] = [brief, brief.startsWith("drill") ? 0 : 180];
    sights.push(glimpse(match));
    const [now, before, earlier] = [1, 2, 5].map((ago) => sights.at(-late - ago));
    if (reading-- > 0 || !now || !before || !earlier) return STAND;
    // A press that is on its way is made although the blade has landed.
    if (!match.player.isFree() && brief !== "sight") return STAND;
    const gap = now.x - match.player.x + error;
    const halted = now.x === earlier.x;
    const intent = answer(brief, { ...now, gap, coming: now.x < before.x, halted }, match, wentIn);
    wentIn ||= brief === "walk" ? gap < rangeOf("thrust", match.tuning) - 0.3 : intent.commit === "parry";
    return intent;
  };
}

/** Thinks for himself not at all: does what the cue showed `reactionTicks` ago. */
export function obedient(reactionTicks: number): Pupil {
  const cues: (string | null | undefined)[] = [];
  return ({ round, pace }) => {
    cues.push(round?.cue);
    const [cue, before] = [1, 2].map((ago) => cues.at(-Math.round(reactionTicks * pace) - ago));
    const commit = cue === before ? undefined : ACTION_NAMES.find((name) => name === cue);
    return { move: cue === "forward" ? 1 : cue === "back" ? -1 : 0, commit };
  };
}

export const idler: Pupil = () => STAND;

/** Presses something 4 to 12 times a second, and mostly walks forward. A polite one waits for the allez. */
export function masher(seed: number, polite = false): Pupil {
  const random = new Random(seed);
  let [move, wait]: [Move, number] = [1, 0];
  return ({ match }) => {
    if (--wait > 0 || (polite && match.state !== "fence")) return { move };
    wait = random.between(5, 15);
    move = random.chance(0.7) ? 1 : -1;
    return { move, commit: ACTION_NAMES[Math.floor(random.next() * 4)] };
  };
}

/** Plays until `done` or the end of the course, for ten minutes at most. Returns the seconds that it took. */
export function sit(course: Course, pupil: Pupil, brief: () => Brief, done = () => false) {
  let seconds = 0;
  while (course.round && !done() && seconds < 600) {
    course.match.step({ player: pupil(course, brief()) });
    course.watch();
    seconds += 1 / 60 / course.pace;
  }
  return seconds;
}
