import { PLAIN_TRICK, type Policy } from "@hedgerow/shared/lab";

/** The strongest that any run of the search has turned up. One run does not always find them. */
export const KNOWN_TRICKS: Record<string, Policy> = {
  "feint and thrust": {
    ...PLAIN_TRICK,
    depth: -0.15,
    foresight: 0.18,
    holdGap: 4.84,
    waitTicks: 30,
    givesGround: true,
    feints: 0.77,
    feintGap: 3.36,
    punishes: ["thrust"],
  },
  "feint and sweep": {
    ...PLAIN_TRICK,
    strokes: ["sweep"],
    depth: 0.72,
    foresight: 0.46,
    holdGap: 4.67,
    feints: 0.82,
    feintGap: 3.57,
    punishes: ["sweep"],
  },
  "retreat and thrust": {
    ...PLAIN_TRICK,
    depth: -0.21,
    foresight: 0.76,
    holdGap: 4.84,
    waitTicks: 51,
    givesGround: true,
    stepTicks: 18,
    feints: 0.99,
    feintGap: 2.67,
  },
};
