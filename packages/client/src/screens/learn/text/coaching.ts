/** The words of the lesson and the drills. `{parry}` stands for whatever is pressed to parry on the device in use. */
import type { Cue, DrillKey, Goal, Miss, Outcome, StepKey } from "@hedgerow/shared/coach";
import { type Rules, strokeOf, TICK_MS } from "@hedgerow/shared/duel";
import { listAnd } from "@hedgerow/shared/text";
import { centimetres } from "../../../ui/text/names.ts";

export const STEPS: Record<StepKey, { title: string; words: string; praise: string }> = {
  walk: {
    title: "Footwork",
    words: "You are in red. Walk up to him with {right}, then back off with {left}.",
    praise: "Distance is most of this game.",
  },
  measure: {
    title: "Measure",
    words: "The red band is your reach. Walk in until it lights, then thrust {thrust}.",
    praise: "Every touch plants a post and wins you lawn.",
  },
  lunge: {
    title: "The lunge",
    words: "He keeps out of reach. Lunge {lunge} goes much further.",
    praise: "A quick foe parries it, so it is best after a miss.",
  },
  sight: {
    title: "Quicker than the eye",
    words: "Stand still. When you see him thrust, and not before, parry {parry}.",
    praise: "",
  },
  parry: {
    title: "Parry the distance",
    words: "So watch the distance instead. Parry {parry} as his blue band reaches you.",
    praise: "It is a guess, so save it for a foe who keeps thrusting.",
  },
  riposte: {
    title: "The riposte",
    words: "Parry {parry} as before, then thrust {thrust} straight back.",
    praise: "Nothing stops a riposte, and it plants more posts.",
  },
  sweep: {
    title: "Sweep beats parry",
    words: "Now he parries everything. Get close, until your band lights, and sweep {sweep}.",
    praise: "A sweep goes through any parry.",
  },
  stop: {
    title: "Thrust beats sweep",
    words: "He is coming in close to sweep. Thrust {thrust} before he gets there.",
    praise: "Thrust beats sweep, sweep beats parry, parry beats thrust.",
  },
  punish: {
    title: "Make him miss",
    words: "As he comes, back off {left}. When his lunge misses, chase him and strike.",
    praise: "After a miss he can do nothing. Good fencers live on this.",
  },
  last: {
    title: "To the hedge",
    words: "One more post wins his garden. No hints: touch him any way you like.",
    praise: "The line has reached his hedge.",
  },
};

export const DRILLS: Record<DrillKey, { title: string; blurb: string; words: string; tips: string[] }> = {
  riposte: {
    title: "Parry and riposte",
    blurb: "Stop his blade on distance, and answer at once.",
    words: "Parry {parry} as he steps into range, then strike back.",
    tips: [
      "He thrusts as he steps into range. Parry {parry} then, and thrust {thrust} straight back.",
      "Sometimes he only pretends to come in.",
      "When he lunges, parry on sight. He recoils, so lunge {lunge} after him.",
    ],
  },
  punish: {
    title: "Punish the miss",
    blurb: "Step out of his reach, and back in while he is open.",
    words: "Back off {left} to make him miss, then strike.",
    tips: [
      "He strikes from the very edge of his range. Back off {left} as he gets there.",
      "Touch him before he recovers: thrust {thrust} if he is near, lunge {lunge} if not.",
      "A missed lunge recoils. Walk after him {right} before you strike.",
    ],
  },
  read: {
    title: "Read the sweep",
    blurb: "Tell a sweep from a thrust by where he stops.",
    words: "Stops short: parry {parry}. Comes close: thrust {thrust}.",
    tips: [
      "If he stops as soon as his thrust can reach, a thrust is coming. Parry {parry}.",
      "If he walks on, he wants to sweep. Thrust {thrust} first.",
      "Until he has chosen, he parries whatever you try.",
    ],
  },
  measure: {
    title: "Find your measure",
    blurb: "Three distances, and the right stroke for each.",
    words: "When he stops: far, lunge {lunge}. Middle, thrust {thrust}. Close, sweep {sweep}.",
    tips: [
      "Stand still while he walks in. Until he stops, he parries whatever you try.",
      "Then make the shortest stroke whose band is lit: sweep {sweep}, thrust {thrust} or lunge {lunge}.",
      "If you dither, he strikes first.",
    ],
  },
  sweep: {
    title: "Beat the parry",
    blurb: "Get close to a foe who is expecting you, and sweep.",
    words: "When he stops, step in {right} until your band lights, and sweep {sweep}.",
    tips: [
      "He parries every thrust and every lunge. No parry stops a sweep {sweep}.",
      "A sweep is short. Step in {right} until its band lights.",
      "If you dither, he strikes first.",
    ],
  },
};

export const CUES: Record<Cue, string> = {
  forward: "Step in",
  back: "Back off",
  thrust: "Thrust!",
  sweep: "Sweep!",
  lunge: "Lunge!",
  parry: "Parry!",
};

export interface Remark {
  heading: string;
  words: string;
}

const millis = (ticks: number) => `${Math.round((ticks * TICK_MS) / 10) * 10}\u00a0ms`;

const WANTED: Record<Goal, string> = {
  walk: "Feet only, for now.",
  thrust: "This one calls for a thrust {thrust}.",
  sweep: "This one calls for a sweep {sweep}.",
  lunge: "This one calls for a lunge {lunge}.",
  sight: "Only parry {parry}, this time.",
  parry: "Let him strike, and parry {parry}.",
  riposte: "Let him strike, and parry {parry} first.",
  punish: "Let him strike, and make him miss first.",
  touch: "Touch him.",
};

function lateWords({ goal, attack }: Outcome["task"]): string {
  if (goal === "sight") return "Press parry {parry} when he moves, even if it feels too late.";
  if (goal === "punish") return "Start backing off {left} before he strikes.";
  if (attack?.stroke === "sweep") return "Thrust {thrust} while he is still walking in.";
  if (attack?.stroke === "lunge") return "A lunge is slow enough to see. Parry {parry} as it starts.";
  return "Don’t wait for the blade. Parry {parry} as his blue band reaches you.";
}

const MISSES: Record<Miss, (outcome: Outcome) => [heading: string, words: string]> = {
  wild: () => ["Steady", "Keep your blade still through the salute. One chosen stroke is enough."],
  other: ({ task }) => ["Not that", WANTED[task.goal]],
  short: ({ metres, task }) => [
    `Short by ${centimetres(metres)}`,
    task.goal === "riposte" && task.attack?.stroke === "lunge"
      ? "He recoils from a lunge. Parry it, then lunge {lunge} after him."
      : "He must be within that stroke’s reach before you make it.",
  ],
  crowded: () => ["Too close", "A point needs room. Back off {left} a little."],
  parried: ({ task }) => [
    "Parried",
    task.goal === "sweep" ? WANTED.sweep : "He was ready. Wait for him to choose.",
  ],
  clash: () => ["Clash", "Both blades arrived together. Be a moment sooner."],
  early: ({ task }) => [
    "Too early",
    task.attack && task.goal !== "punish"
      ? "A parry lasts only a moment, and then leaves you open."
      : WANTED[task.goal],
  ],
  late: ({ task }) => ["Too late", lateWords(task)],
  swept: () => ["Swept", "No parry stops a sweep."],
  cornered: () => ["Cornered", "You ran out of lawn. Hold your ground until he is nearly in range."],
  slow: () => ["Too slow", "He recovered. Strike as soon as he is open."],
  away: () => ["Hold your ground", "His blade must reach you for you to parry it."],
};

export function missRemark(outcome: Outcome, miss: Miss): Remark {
  const [heading, words] = MISSES[miss](outcome);
  return { heading, words };
}

const PASSES: Partial<Record<Goal, string>> = { walk: "Good", parry: "Parried", riposte: "Riposte" };

export function stepRemark(step: StepKey, { task, ticks }: Outcome, rules: Rules): Remark {
  if (step !== "sight") return { heading: PASSES[task.goal] ?? "Touch", words: STEPS[step].praise };
  const { windupTicks } = strokeOf("thrust", false, rules);
  const moral =
    ticks > windupTicks ? "It is too quick to see." : "You just made it, but don’t count on that.";
  return {
    heading: `You took ${millis(ticks)}`,
    words: `A thrust lands in ${millis(windupTicks)}. ${moral}`,
  };
}

export const drillRemark = ({ ticks }: Outcome, points: number): Remark => ({
  heading: `+${points}`,
  words: ticks === 0 ? "You were ahead of him." : `You answered in ${millis(ticks)}.`,
});

export const SCHOOL = {
  kicker: "By appointment, behind the potting shed",
  title: "The fencing school",
  lesson: "The first lesson",
  lessonBlurb: "Two minutes with a sword in your hand: measure, the triangle, the riposte.",
  passed: "Done",
  practice: "The practice lawn",
  practiceBlurb: "A dummy, a frame meter, slow motion, single steps and rewind.",
  drills: "Drills",
  best: (score: number) => `Best ${score}`,
  untried: "No score yet",
  back: "School",
  leave: "Leave",
  resume: (step: number, title: string) => `Take it up again at step ${step}: ${title.toLowerCase()}.`,
};

export const KEPT_SEAT = {
  waiting: "Seat kept. We fetch you when your friend comes.",
  between: "Your seat is kept for the next bout.",
  ready: (name: string) => `\u2068${name}\u2069 is ready for another bout.`,
  unseated: "A challenger has taken your seat.",
  reconnecting: "The line to your room has dropped. Reconnecting…",
  ended: "Your room has closed.",
  back: "Back to your seat",
};

export const LESSON = {
  step: (at: number, of: number) => `${at} of ${of}`,
  passes: (done: number, of: number) => `Passed ${done} of ${of} times`,
  skip: "Skip step",
  paused: "Paused. Your place is kept",
  afresh: "Start from step 1",
  adjourned: "Adjourned",
  owed: (titles: string[]) =>
    titles.length > 3
      ? `You skipped ${titles.length} steps, and the lesson is passed only when they are.`
      : `Still to be passed: ${listAnd(titles.map((title) => `“${title}”`))}.`,
  makeUp: "Take what I skipped",
  slowed: "Slowed down for you",
  doneKicker: "The first lesson",
  done: "Fit to be called on",
  moral: "A thrust is too quick to see, so fence the distance: guess, or make them miss.",
  triangle: [
    ["parry", "beats thrust and lunge"],
    ["thrust", "beats sweep"],
    ["sweep", "beats parry"],
  ],
  onward: "Call on a neighbour",
  more: "Drills and practice",
} as const;

export const DRILL = {
  kicker: (rounds: number) => `A drill of ${rounds} rounds`,
  rounds: (passed: number, played: number) => `${passed} of ${played} rounds passed`,
  score: (score: number, of: number) => `${score} of ${of}`,
  scoring: (third: number) => `Quicker answers score more. A rosette takes ${third}.`,
  paused: "Paused. Only a whole run is scored",
  begin: "Begin",
  again: "Again",
  restart: "Restart",
  next: "Next drill",
  noPrize: "No rosette this time",
  newBest: "Your best yet.",
  toNext: (points: number, prize: string) => `${points} more for ${prize.toLowerCase()}.`,
};
