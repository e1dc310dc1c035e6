import type { AttackName } from "@hedgerow/shared/duel";
import { type Pose, posed } from "../pose.ts";

interface AttackPoses {
  /** Shown on the very first tick, and wound on to `coiled`. */
  tell: Pose;
  coiled: Pose;
  /** The share of the windup that has gone when the blade sets off. */
  release: number;
  /** The blow at full stretch, and against a foe at the nearest measure. */
  far: Pose;
  near: Pose;
}

/** Tall and square, all on one level line: the free arm straight out behind and the hilt drawn back to the hip. */
const THRUST_TELL = posed({
  hipX: -4,
  hipY: 84,
  lean: -0.24,
  nod: 0.12,
  handX: -2,
  handY: -22,
  elbow: 1,
  aim: 0,
  offX: -60,
  offY: 4,
  offElbow: -1,
  frontToe: 0.3,
});
const THRUST = posed({
  hipX: 22,
  hipY: 69,
  lean: 0.36,
  nod: 0.08,
  handX: 64,
  handY: 9,
  aim: 0,
  offX: -56,
  offY: -20,
  offElbow: -0.5,
  frontX: 64,
  backX: -40,
  backKnee: -0.2,
});

/** The blade goes up behind the shoulder, and comes round under the foe's guard like a scythe. */
const SWEEP_TELL = posed({
  hipX: -6,
  hipY: 80,
  lean: -0.2,
  nod: 0.05,
  handX: -46,
  handY: 30,
  elbow: -1,
  aim: -4.15,
  offX: -18,
  offY: -50,
  offElbow: 1,
  frontX: 38,
  frontToe: 0.4,
});
const SWEEP = posed({
  hipX: 2,
  hipY: 58,
  lean: 0.3,
  nod: -0.05,
  handX: 52,
  handY: -26,
  aim: 0.08,
  blade: 120,
  offX: -46,
  offY: 38,
  frontX: 50,
  backX: -50,
  backKnee: -0.6,
});

/** Down on the haunches with the point low and the free arm flung up: a sprinter in the blocks. */
const LUNGE_TELL = posed({
  hipX: -18,
  hipY: 50,
  lean: 0.72,
  nod: -0.05,
  handX: 20,
  handY: -30,
  aim: -0.16,
  offX: -26,
  offY: 56,
  offElbow: -0.6,
  frontX: 34,
  backX: -46,
  backKnee: 0.3,
});
const LUNGE = posed({
  hipX: 58,
  hipY: 50,
  lean: 0.74,
  nod: 0.1,
  handX: 63,
  handY: 13,
  aim: 0.13,
  blade: 127,
  offX: -62,
  offY: 8,
  offElbow: -0.3,
  frontX: 101,
  backX: -14,
  backY: 5,
  backToe: -0.9,
  backKnee: 0.3,
});

export const ATTACKS: Record<AttackName, AttackPoses> = {
  thrust: {
    tell: THRUST_TELL,
    coiled: posed({ hipX: -10, lean: -0.32, handX: -18, handY: -24, frontX: 44, frontY: 9 }, THRUST_TELL),
    release: 0.68,
    far: THRUST,
    near: posed({ hipX: -10, lean: 0.04, handX: 30, handY: -2, blade: 104, frontX: 42, backX: -52 }, THRUST),
  },
  sweep: {
    tell: SWEEP_TELL,
    coiled: posed({ hipX: -12, lean: -0.34, handX: -54, handY: 22, aim: -3.8, frontY: 14 }, SWEEP_TELL),
    release: 0.62,
    far: SWEEP,
    near: posed({ hipX: -16, lean: 0, handX: 6, handY: -32, blade: 72, frontX: 30, backX: -58 }, SWEEP),
  },
  lunge: {
    tell: LUNGE_TELL,
    coiled: posed({ hipX: -26, hipY: 46, lean: 0.86, handX: 12, offX: -14, offY: 60 }, LUNGE_TELL),
    release: 0.55,
    far: LUNGE,
    near: posed({ hipX: -14, lean: 0.36, handX: 40, handY: 4, blade: 104, frontX: 44, backX: -86 }, LUNGE),
  },
};

/** What a lunge adds while it is in the air. */
export const LEAP = { hipY: 13, frontY: 22, frontToe: 0.7, backY: 12 };
