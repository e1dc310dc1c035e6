import type { Choice } from "../bots/index.ts";
import { isAttack } from "../duel/terms.ts";
import type { Moment } from "./moment.ts";

export const REVIEW_NOTES = {
  fromBots:
    "These figures come from bots. Good play is what the engine does, seeing a quarter of a second late as you do.",
  houseRules:
    "The chances follow this bout’s house rules. The engine learnt the stock ones, so its advice may be off.",
  unfinished: "The bout was not fenced to its end, so the chart stops where the fencing did.",
  noMoments: "No choice here cost enough to mention.",
} as const;

const VERBS: Record<Choice, { past: string; present: string }> = {
  back: { past: "backed away", present: "backs away" },
  stand: { past: "stood still", present: "waits" },
  forward: { past: "stepped in", present: "steps in" },
  thrust: { past: "thrust", present: "thrusts" },
  sweep: { past: "swept", present: "sweeps" },
  lunge: { past: "lunged", present: "lunges" },
  parry: { past: "parried", present: "parries" },
};

function titleOf({ kind, did, better, foe }: Moment): string {
  switch (kind) {
    case "too-far":
      return `A ${did} from too far`;
    case "too-close":
      return `A ${did} from too close`;
    case "missed-riposte":
      return "A riposte not taken";
    case "missed-opening":
      return "An opening let go";
    case "stroke":
      if (did === "parry") return isAttack(foe.action) ? "A parry that could not help" : "A parry on a guess";
      return isAttack(better) ? "The wrong stroke" : `A rash ${did}`;
    case "footwork":
      if (isAttack(better)) return "Slow to strike";
      if (isAttack(foe.action) && !foe.isOpen) return `No answer to a ${foe.action}`;
      return did === "forward" ? "A step too far" : did === "back" ? "Ground given away" : "Caught standing";
  }
}

function sightOf({ kind, foe }: Moment): string {
  if (kind === "missed-riposte") return "with a riposte there for the taking";
  if (foe.isOpen) return `with the foe still recovering from a ${foe.action}`;
  if (foe.action) return `with the foe in a ${foe.action}`;
  if (foe.walk === 0) return "with the foe standing on guard";
  return `with the foe ${foe.walk > 0 ? "coming on" : "backing away"}`;
}

function howOften(share: number): string {
  const times = Math.round(share * 10);
  if (times === 0) return "now and then";
  return times === 10 ? "nearly every time" : `${times === 1 ? "once" : `${times} times`} in 10`;
}

/** "0.8 posts" */
export const postsLost = ({ posts }: Moment): string => `${posts.toFixed(1)} posts`;

export interface Explanation {
  title: string;
  did: string;
  better: string;
  cost: string;
}

/** A moment in plain words. `who` begins a sentence: a name, or "You". */
export function explainMoment(moment: Moment, who: string): Explanation {
  const { did, better, shares, gap } = moment;
  const points = Math.round(moment.chance * 100);
  const ofChance = points > 1 ? `, or ${points} points of the chance of winning` : "";
  const against = moment.cameOff
    ? "It came off this time, but against good play it"
    : "Against good play that";
  const didToo =
    shares[did] < 0.05
      ? `hardly ever ${VERBS[did].present}`
      : `${VERBS[did].present} ${howOften(shares[did])}`;
  return {
    title: titleOf(moment),
    did: `${who} ${VERBS[did].past} at ${gap.toFixed(1)}\u00a0m, ${sightOf(moment)}.`,
    better: `Good play ${VERBS[better].present} there ${howOften(shares[better])}, and ${didToo}.`,
    cost: `${against} costs ${postsLost(moment)} on average${ofChance}.`,
  };
}
