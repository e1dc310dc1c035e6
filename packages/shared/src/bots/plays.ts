import type { ActionName } from "../duel/terms.ts";

/**
 * What a neighbour can mean to do. A `bait` steps into measure and out again; a `chase` is a thrust held back until
 * it would land on a retreating foe; to `yield` is to give ground, and to `stand` is to wait and see.
 */
export type Play = ActionName | "bait" | "chase" | "yield" | "stand";

/** Whose doing an engagement is: the foe comes in, the neighbour goes in, or both find themselves in measure. */
export type Situation = "coming" | "going" | "close";

/** What the foe made of an engagement: an unprompted stroke, a retreat, or nothing. */
export type FoeReply = ActionName | "wait" | "yield";
export const FOE_REPLIES: readonly FoeReply[] = ["thrust", "sweep", "lunge", "parry", "wait", "yield"];

export interface Option {
  readonly play: Play;
  /** How the play fares against each of `FOE_REPLIES`, from -1 (it is touched) to 1 (it scores). */
  readonly fares: readonly number[];
}

/** What beats what, as a fencing master would teach it. Columns: thrust, sweep, lunge, parry, wait, yield. */
export const OPTIONS: Readonly<Record<Situation, readonly Option[]>> = {
  coming: [
    { play: "parry", fares: [1, -1, 1, -0.5, -1, -1] },
    { play: "thrust", fares: [0.5, 1, -0.5, -1, -0.5, -1] },
    { play: "lunge", fares: [0, 0.5, -0.5, -1, 0, 0] },
    { play: "sweep", fares: [-1, -0.5, -1, 1, -1, -1] },
    { play: "yield", fares: [0, 0.5, 0, 0.5, 0, 0] },
    { play: "stand", fares: [-1, -1, 0, 1, 1, 1] },
  ],
  going: [
    { play: "thrust", fares: [-1, 1, -1, -1, 1, -1] },
    { play: "chase", fares: [-1, -0.5, -1, -0.5, -0.5, 1] },
    { play: "sweep", fares: [-1, -1, -1, 1, -0.5, -0.5] },
    { play: "lunge", fares: [0.5, 0.5, 0, -1, 0, 0.5] },
    { play: "parry", fares: [1, -1, 1, -0.5, -1, -1] },
    { play: "bait", fares: [1, 0.5, 0, 1, -0.5, 0] },
  ],
  close: [
    { play: "thrust", fares: [0, 1, 1, -1, 1, -1] },
    { play: "sweep", fares: [-1, 0, -1, 1, 0, -1] },
    { play: "parry", fares: [1, -1, 1, -0.5, -1, -1] },
    { play: "yield", fares: [0, 0.5, -1, 1, -0.5, 0] },
  ],
};
