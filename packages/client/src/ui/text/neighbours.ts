import type { NeighbourKey } from "@hedgerow/shared/bots";

/** Each neighbour as a seed packet would have it. */
export const PACKETS: Record<
  NeighbourKey,
  { title: string; latin: string; hardiness: string; habit: string }
> = {
  dimmock: {
    title: "Mr Dimmock",
    latin: "Somnolens amabilis",
    hardiness: "Seedling",
    habit: "Strikes from too far off. Let him miss, then step in.",
  },
  pettifer: {
    title: "Mr Pettifer",
    latin: "Querulus minor",
    hardiness: "Tender",
    habit: "Keeps his distance and takes his time. Slow to follow up.",
  },
  loveday: {
    title: "Miss Loveday",
    latin: "Mellifera praeceps",
    hardiness: "Climber",
    habit: "Scores, then flies straight in. Parry, and strike back.",
  },
  marchbank: {
    title: "Major Marchbank",
    latin: "Defensor obstinatus",
    hardiness: "Deep-rooted",
    habit: "Scores, then digs in to parry. No parry stops a sweep.",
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
  thorne: {
    title: "Judge Thorne",
    latin: "Iudex inscrutabilis",
    hardiness: "Evergreen",
    habit: "The champion. Self-taught, and has no known habit.",
  },
};

/** A hint at each one's habit, for whoever has just lost to it. The champion has none. */
export const GOSSIP: Record<NeighbourKey, string> = {
  dimmock: "He swings from a yard too far, and then he just stands there.",
  pettifer: "He does like to stand and admire a post.",
  loveday: "Give her a touch and she makes a beeline for you, point first.",
  marchbank: "Once he has scored, he parries whatever comes. Try going underneath.",
  wickham: "One good riposte, and she goes looking for another.",
  ashcombe: "When she is winning, she never troubles to bluff twice.",
  thorne: "Forty years we have watched her for a habit. Do say if you spot one.",
};
