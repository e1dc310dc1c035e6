/** What a newcomer is told in a bout. `{parry}` stands for whatever is pressed to parry on the device in use. */

/** `{in}` and `{out}` are the steps towards the foe and away, which depend on the seat. */
export const HINTS = {
  step: "Step in {in} until your band lights",
  stepUnbanded: "Out of measure: step in {in}",
  thrust: "In measure: thrust {thrust}",
  crowded: "Too close to thrust: sweep {sweep}, or step back {out}",
  sweep: "No parry stops a sweep {sweep}, but get close first",
  parry: "Parry {parry} as their band reaches you",
  parryUnbanded: "Parry {parry} as they step into range",
  parryLunge: "A lunge is slow. Parry {parry} as you see it start",
  riposte: "Strike back! Thrust {thrust} at once",
  riposteFar: "Strike back! Lunge {lunge} at once",
  riposteMissed: "After a parry, strike back at once: nothing stops it",
  punish: "They missed! Go in {in} and thrust {thrust}",
  punishClose: "They missed! Sweep {sweep} at once",
} as const;
export type HintKey = keyof typeof HINTS;

export const PRIMER = {
  title: "How to win",
  goal: { heading: "Win the lawn.", words: "Each touch drives the fence towards their hedge." },
  measure: { heading: "Get in measure.", words: "From too far or too near, your blade misses." },
} as const;

export const GOAL = "Drive the fence into their hedge";

export const WARM_UP = {
  title: "Warm-up",
  aim: "Try your strokes. Nothing counts yet",
  over: "Now it counts",
  begin: "Begin the bout",
  side: { player: "You are in red", rival: "You are in blue" },
  unscored: "Nothing counts yet",
  remarks: ["Off the record.", "No lawn changes hands.", "The clerk has not uncapped his pen."],
  away: "{name} has lost the connection. Nothing is at stake in a warm-up.",
  deserted: "Both fencers have lost the connection. Nothing is at stake.",
} as const;
