import type { NeighbourKey } from "@hedgerow/shared/bots";

/** Each neighbour as a seed packet would have it. */
export const PACKETS: Record<
  NeighbourKey,
  { title: string; latin: string; hardiness: string; habit: string }
> = {
  pettifer: {
    title: "Mr Pettifer",
    latin: "Querulus minor",
    hardiness: "Tender",
    habit: "Keeps his distance and takes his time. Suits a beginner.",
  },
  wickham: {
    title: "Mrs Wickham",
    latin: "Vigilans vulgaris",
    hardiness: "Half-hardy",
    habit: "Remembers everything. Never sow the same stroke twice.",
  },
  ashcombe: {
    title: "Lady Ashcombe",
    latin: "Imperatrix horribilis",
    hardiness: "Invasive",
    habit: "Crowds out all else, and is fiercest at her own hedge.",
  },
};

/** A hint at each one's habit, for whoever has just lost to it. */
export const GOSSIP: Record<NeighbourKey, string> = {
  pettifer: "He does like to stand and admire a post.",
  wickham: "One good riposte, and she goes looking for another.",
  ashcombe: "When she is winning, she never troubles to bluff twice.",
};
