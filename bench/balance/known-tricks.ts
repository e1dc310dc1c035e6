import type { Policy } from "@hedgerow/shared/lab";
import { trick } from "../../testkit/sparring.ts";

interface KnownTrick {
  policy: Policy;
  /** The greatest share of bouts that it may win against each. */
  most: { wickham: number; ashcombe: number };
}

const A_MINORITY = { wickham: 0.35, ashcombe: 0.35 };

/** What the search has turned up in any run: the three strongest, then one of each other kind. */
export const KNOWN_TRICKS: Record<string, KnownTrick> = {
  "feint and thrust": {
    policy: trick({
      depth: -0.15,
      foresight: 0.18,
      holdGap: 4.84,
      waitTicks: 30,
      givesGround: true,
      feints: 0.77,
      feintGap: 3.36,
      punishes: ["thrust"],
    }),
    most: { wickham: 0.3, ashcombe: 0.1 },
  },
  "feint and sweep": {
    policy: trick({
      strokes: ["sweep"],
      depth: 0.72,
      foresight: 0.46,
      holdGap: 4.67,
      feints: 0.82,
      feintGap: 3.57,
      punishes: ["sweep"],
    }),
    most: { wickham: 0.08, ashcombe: 0.08 },
  },
  "retreat and thrust": {
    policy: trick({
      depth: -0.21,
      foresight: 0.76,
      holdGap: 4.84,
      waitTicks: 51,
      givesGround: true,
      stepTicks: 18,
      feints: 0.99,
      feintGap: 2.67,
    }),
    most: { wickham: 0.04, ashcombe: 0.04 },
  },
  "back away and punish": {
    policy: trick({
      givesGround: true,
      holdGap: 3.7,
      waitTicks: null,
      depth: 0.41,
      foresight: 0.19,
      punishes: ["thrust"],
    }),
    most: A_MINORITY,
  },
  "walk past the point and sweep": {
    policy: trick({
      strokes: ["sweep"],
      holdGap: 4.85,
      waitTicks: 28,
      depth: 0.73,
      foresight: 0.1,
    }),
    most: A_MINORITY,
  },
  "parry late": {
    policy: trick({
      strokes: ["parry"],
      givesGround: true,
      holdGap: 4.6,
      waitTicks: null,
      depth: 0.3,
      foresight: 0.6,
      defends: true,
    }),
    most: A_MINORITY,
  },
  "walk in behind a parry": {
    policy: trick({
      strokes: ["parry"],
      givesGround: true,
      holdGap: 5.1,
      waitTicks: 41,
      depth: 0.56,
      foresight: 0.76,
    }),
    most: A_MINORITY,
  },
  "feint and lunge": {
    policy: trick({
      strokes: ["lunge"],
      holdGap: 2.6,
      feints: 0.9,
      feintGap: 3.18,
      depth: 0.16,
      foresight: 0.29,
    }),
    most: A_MINORITY,
  },
  "creep in": {
    policy: trick({
      givesGround: true,
      holdGap: 3.3,
      waitTicks: 52,
      stepTicks: 15,
      depth: 0.46,
      foresight: 0.19,
      punishes: ["thrust"],
    }),
    most: A_MINORITY,
  },
};
