import type { AttackName } from "@hedgerow/shared/duel";
import { type Pose, posed } from "./pose.ts";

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

/** Tall and square, sighting along the free hand, with the elbow drawn back and the blade level. */
const THRUST_TELL = posed({
  hipX: -6,
  hipY: 81,
  lean: -0.12,
  nod: 0.1,
  handX: -22,
  handY: -16,
  elbow: 1,
  aim: 0,
  offX: 56,
  offY: 6,
  offElbow: 0.8,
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
  frontX: 108,
  backX: -14,
  backY: 5,
  backToe: -0.9,
  backKnee: 0.3,
});

export const ATTACKS: Record<AttackName, AttackPoses> = {
  thrust: {
    tell: THRUST_TELL,
    coiled: posed(
      { hipX: -12, lean: -0.2, handX: -36, handY: -14, offX: 60, frontX: 44, frontY: 9 },
      THRUST_TELL,
    ),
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

/** Sitting back behind an upright blade. */
export const PARRY = posed({
  hipX: -12,
  hipY: 68,
  lean: -0.2,
  nod: 0.12,
  handX: 54,
  handY: -22,
  aim: 1.5,
  offX: -44,
  offY: -8,
  offElbow: -1,
  frontX: 34,
  backX: -42,
  frontToe: 0.35,
  backKnee: -0.8,
});

/** The riposte window: up on the toes, with the hand high and the point hanging at the foe. */
export const POISED = posed({
  hipX: 0,
  hipY: 80,
  lean: 0.14,
  nod: 0.08,
  handX: 46,
  handY: 38,
  aim: -0.3,
  offX: -14,
  offY: -36,
  offElbow: 1,
});

/** Each way of being open has its own shape, and in each the point is far from the foe. */
export const OPENINGS = {
  /** Teetering on the front foot, with the point in the turf. */
  short: posed({
    hipX: -16,
    hipY: 80,
    lean: 0.82,
    nod: 0.1,
    handX: 34,
    handY: -40,
    aim: -0.52,
    bow: -5,
    offX: -30,
    offY: 52,
    frontX: 8,
    backX: -86,
    backY: 52,
    backToe: -1.7,
    backKnee: 0.8,
  }),
  /** Bunched up and rearing, with no room for the sword. */
  crowded: posed({
    hipX: -4,
    hipY: 86,
    lean: -0.3,
    nod: 0.25,
    handX: 32,
    handY: 8,
    aim: 1.62,
    bow: 4,
    offX: -40,
    offY: 8,
    frontX: 18,
    frontY: 34,
    frontToe: -0.5,
    backX: -14,
    backKnee: 0.4,
  }),
  /** The sword arm flung up and back, and the chest bare. */
  parried: posed({
    hipX: 8,
    hipY: 76,
    lean: -0.48,
    nod: -0.35,
    handX: 30,
    handY: 54,
    elbow: 0.5,
    aim: 2.15,
    offX: -54,
    offY: -8,
    frontX: 52,
    frontY: 12,
    frontToe: 0.8,
    backX: -28,
    hatY: 4,
    hatTilt: -0.15,
  }),
  /** A parry that met nothing carries on round, and takes its owner with it. */
  flailed: posed({
    hipX: 4,
    hipY: 80,
    lean: -0.1,
    nod: -0.15,
    handX: -34,
    handY: -38,
    elbow: -0.6,
    aim: 3.65,
    offX: -44,
    offY: 30,
    frontX: 30,
    frontToe: 0.5,
    backX: -16,
    backKnee: 0.7,
  }),
} as const;

/** Hauling the sword back into line: not yet on guard. */
export const GATHERING = posed({
  hipX: -6,
  hipY: 72,
  lean: 0.2,
  nod: 0.1,
  handX: 24,
  handY: -40,
  aim: -0.3,
  offX: -36,
  offY: -24,
  offElbow: 1,
});

export const STRUCK = posed({
  hipX: -2,
  hipY: 82,
  lean: 0.02,
  nod: 0.3,
  handX: 46,
  handY: 38,
  aim: 1.3,
  bow: 6,
  offX: -48,
  offY: 30,
  frontX: 24,
  frontY: 10,
  frontToe: 0.7,
  backX: -26,
  hatY: 12,
  hatTilt: -0.2,
});
export const REELING = posed({
  hipX: -8,
  hipY: 78,
  lean: -0.5,
  nod: -0.4,
  handX: 48,
  handY: 20,
  aim: 1.0,
  bow: -6,
  offX: -52,
  offY: 18,
  frontX: 26,
  backX: -30,
  backKnee: 0.6,
  hatX: -6,
  hatY: 34,
  hatTilt: -0.7,
});
export const DAZED = posed({
  hipX: -4,
  hipY: 76,
  lean: 0.22,
  nod: 0.25,
  handX: 20,
  handY: -50,
  aim: -0.4,
  offX: -8,
  offY: -54,
  offElbow: 0.5,
  frontX: 20,
  backX: -22,
  backKnee: 0.7,
  hatTilt: 0.22,
});

export const AT_EASE = posed({
  hipX: 0,
  hipY: 86,
  lean: -0.06,
  nod: -0.14,
  handX: 26,
  handY: -48,
  aim: -0.55,
  offX: -10,
  offY: -36,
  offElbow: 1,
  frontX: 13,
  backX: -13,
  backKnee: -0.3,
});
/** Pleased with a touch: the sword goes over the shoulder. */
export const SMUG = posed({ lean: -0.12, nod: -0.25, handX: 34, handY: -6, aim: 1.15 }, AT_EASE);
export const SALUTE = posed({ nod: -0.05, handX: 35, handY: 4, aim: Math.PI / 2 }, AT_EASE);
export const FLOURISH = posed(
  { lean: 0.16, nod: 0.3, handX: 46, handY: -36, aim: -0.5, offX: -52, offY: -14 },
  AT_EASE,
);

export const TRIUMPH = posed(
  {
    lean: -0.16,
    nod: -0.35,
    handX: 38,
    handY: 50,
    aim: 1.25,
    offX: -40,
    offY: 46,
    offElbow: -1,
    frontX: 22,
    backX: -22,
  },
  AT_EASE,
);
export const TOPPLING = posed({
  hipX: -50,
  hipY: 88,
  lean: -1.0,
  nod: -0.8,
  handX: 40,
  handY: 44,
  aim: 1.2,
  bow: -8,
  offX: -50,
  offY: 30,
  frontX: 22,
  frontY: 84,
  frontToe: 1.3,
  backX: 4,
  backY: 40,
  backToe: 0.7,
  backKnee: 1,
  hatX: -4,
  hatY: 46,
  hatTilt: -0.9,
});
export const SEATED = posed({
  hipX: -84,
  hipY: 14,
  lean: 0.16,
  nod: 0.34,
  handX: 26,
  handY: -44,
  aim: -0.04,
  offX: -26,
  offY: -48,
  offElbow: 0.6,
  frontX: -8,
  frontY: 1,
  frontToe: 1.15,
  backX: -30,
  backY: 1,
  backToe: 0.4,
  backKnee: 1,
  hatX: 1,
  hatY: -1,
  hatTilt: 0.16,
});
