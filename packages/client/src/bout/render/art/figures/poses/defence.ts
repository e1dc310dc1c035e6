import { posed } from "../pose.ts";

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
    hipX: -12,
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
  /** A parry that met nothing carries on right round, and leaves the point at its owner's feet. */
  flailed: posed({
    hipX: 4,
    hipY: 80,
    lean: -0.22,
    nod: 0.4,
    handX: 46,
    handY: -10,
    elbow: -0.9,
    aim: -1.62,
    bow: 7,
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
