/** Everything that is said during a bout: the umpire's calls and the neighbours' talk. */
import type { NeighbourKey } from "@hedgerow/shared/bots";

/** A heading, and remarks to go under it, taken in turn. `{name}` did it to `{foe}`; `{metres}` changed hands. */
interface Call {
  heading: string;
  remarks: readonly string[];
}

/** Each reason for which a bout can end has the call of its own name. */
export const CALLS = {
  opening: { heading: "En garde", remarks: ["The court is now in session.", "Mind the begonias."] },
  openingLeft: { heading: "En garde", remarks: ["You are on the left, in red."] },
  openingRight: { heading: "En garde", remarks: ["You are on the right, in blue."] },
  lastPost: {
    heading: "Last post",
    remarks: [
      "{foe} can feel the hedge.",
      "One more touch for {name} settles it.",
      "{foe} is running out of garden.",
    ],
  },
  allez: { heading: "Allez!", remarks: [] },
  touch: {
    heading: "Touch",
    remarks: [
      "{name} annexes {metres} of lawn.",
      "{metres} to {name}. The deeds will be amended.",
      "{name} has always considered that {metres} theirs.",
      "{foe} will have {metres} less to mow.",
      "{metres} to {name}, daisies included.",
      "A curtain twitches. {metres} to {name}.",
      "{name} gains {metres}, without planning permission.",
      "{metres} to {name}. This will be in the newsletter.",
    ],
  },
  reclaim: {
    heading: "Touch",
    remarks: [
      "{name} will have that {metres} back, thank you.",
      "{metres} returned to {name}, somewhat trampled.",
      "{name} recovers {metres} on appeal.",
    ],
  },
  punish: { heading: "Touch", remarks: ["{foe} left the gate open. {metres} to {name}."] },
  overreach: { heading: "Touch", remarks: ["{foe} overreached, and it cost {metres}."] },
  earlyParry: {
    heading: "Touch",
    remarks: ["{foe} parried too soon, and it cost {metres}.", "{foe} parried thin air. {metres} to {name}."],
  },
  swept: {
    heading: "Touch",
    remarks: [
      "No parry stops a sweep. {metres} to {name}.",
      "{name} sweeps past the parry, and takes {metres}.",
    ],
  },
  riposte: {
    heading: "Riposte!",
    remarks: [
      "{name} replies by return of post: {metres}.",
      "{name} is awarded {metres}, with costs.",
      "{foe} rather asked for that. {metres} to {name}.",
    ],
  },
  parry: { heading: "Parried", remarks: [] },
  short: { heading: "Short", remarks: [] },
  crowded: { heading: "Too close", remarks: [] },
  clash: { heading: "Clash", remarks: ["Both spoke at once.", "No ruling.", "After you. No, after you."] },
  suddenDeath: {
    heading: "Sudden death",
    remarks: ["Time is up and the ground is level. The next touch wins."],
  },
  standFast: { heading: "Time", remarks: ["{name} leads, but must come back to the line to claim it."] },
  hedge: {
    heading: "So ruled",
    remarks: ["{name} takes the garden.", "Judgment for {name}. {foe} may keep the window box."],
  },
  time: { heading: "Time", remarks: ["Time has run out, and {name} holds more of the lawn."] },
  conceded: { heading: "Conceded", remarks: ["{foe} has gone indoors."] },
  disconnected: { heading: "Forfeit", remarks: ["{foe} lost the connection, and was not back in time."] },
  forfeit: { heading: "Forfeit", remarks: ["{foe} did not finish the bout."] },
  removed: { heading: "Forfeit", remarks: ["The host has shown {foe} out."] },
  abandoned: { heading: "No contest", remarks: ["Neither party pressed the case."] },
  server: { heading: "No contest", remarks: ["The server stopped. Nobody wins, and nobody loses."] },
} as const satisfies Record<string, Call>;

export type CallKey = keyof typeof CALLS;

export const INTERRUPTIONS = {
  paused: {
    heading: "Short recess",
    remark: "{name} has lost the connection, and forfeits unless back in time.",
  },
  deserted: {
    heading: "Short recess",
    remark: "Both fencers have lost the connection. It is no contest unless one is back in time.",
  },
  absent: {
    heading: "No more recesses",
    remark: "The bout goes on, and {name} forfeits unless back in time.",
  },
  idle: { heading: "Is anybody fencing?", remark: "Unless somebody moves, the court will adjourn." },
  lastBout: { heading: "Last bout", remark: "The server is closing after this one." },
  notice: { heading: "From the host", remark: "" },
} as const;

/** How the boundary stands for the neighbour who speaks: `pressing` and `cornered` are within a post or two of a hedge. */
export type Mood = "greeting" | "ahead" | "behind" | "pressing" | "cornered" | "won" | "lost";

export const TALK: Record<NeighbourKey, Record<Mood, readonly string[]>> = {
  dimmock: {
    greeting: ["Is it today? I was only resting my eyes.", "No hurry. I'll have a go from over here."],
    ahead: ["Oh, did that reach?", "Well, I never. Was that me?", "More to weed, I suppose."],
    behind: [
      "You looked nearer than that.",
      "Good one. I felt the draught.",
      "Never got round to that bit anyway.",
    ],
    pressing: ["I could put a hammock there.", "Steady on. I'll have to mow all this."],
    cornered: ["Leave us room for the deckchair.", "Nice bit of shade, this hedge."],
    won: ["Well, that's me done till Thursday.", "Have I won? Somebody should have woken me."],
    lost: ["Lovely. Less to water.", "You've a knack for it. Try him next door."],
  },
  pettifer: {
    greeting: ["I did write to you about this. Twice.", "Must we? The grass is still wet."],
    ahead: ["It is all in the survey of 1962.", "Oh! I do beg your pardon.", "I measured it, you see."],
    behind: ["Not the lobelia!", "I shall be making a note of that.", "Kindly keep your distance."],
    pressing: [
      "Dear me. I shall need a longer hose.",
      "I hardly like to mention it, but that is your hedge.",
    ],
    cornered: ["Mother planted this hedge.", "I feel one of my heads coming on."],
    won: ["I shall have it laminated.", "No hard feelings. Please shut the gate."],
    lost: ["The council shall hear of this.", "I never cared for that end of the garden."],
  },
  loveday: {
    greeting: [
      "Oh, good, you're here! Shall we? Shall we now?",
      "Don't mind the bees. They only want to watch.",
    ],
    ahead: [
      "Got you! Again, again!",
      "Stay there, I'm coming straight back!",
      "That only stings for a minute.",
    ],
    behind: [
      "Ooh, that was clever. Do it slower.",
      "Not the borage! They love the borage!",
      "I did rather rush in, didn't I?",
    ],
    pressing: ["Room for six more hives!", "They're swarming, and so am I!"],
    cornered: ["I shouldn't lean on that. It's occupied.", "Now you've upset the queen."],
    won: ["I must go and tell the bees!", "Have a jar. It's from your own clover."],
    lost: ["What fun! Same time tomorrow?", "The bees will still visit. They can't read deeds."],
  },
  marchbank: {
    greeting: ["Halt. State your business with my sprouts.", "Oh six hundred, I said. You are late."],
    ahead: [
      "Ground taken. Now we dig in.",
      "Consolidate! Let them come to us.",
      "Nothing gets past this guard. Nothing at chest height.",
    ],
    behind: ["A tactical withdrawal.", "Below the belt, by thunder!", "Steady, the leeks."],
    pressing: ["Your hedge is within range of my parsnips.", "I am prepared to discuss terms."],
    cornered: ["We hold at the cabbages.", "To the last radish!"],
    won: ["Position secured. Stand the beans down.", "You will be mentioned in the newsletter."],
    lost: ["Outflanked, on my own parade ground.", "My sword. Kindly return it by Sunday."],
  },
  wickham: {
    greeting: [
      "Right. Kettle's on, so let's be quick.",
      "Show me what you've got. I only need showing once.",
    ],
    ahead: ["That'll do nicely for leeks.", "Seen that one before, love.", "Same again? Go on, then."],
    behind: ["Fair enough. Won't work twice.", "Watch the rhubarb.", "Hm. Noted."],
    pressing: ["I'm thinking of a shed, just where you're standing.", "Nearly dug over."],
    cornered: ["You're in my compost.", "I've come back from worse. I've had blight."],
    won: ["Rotate your strokes, same as your crops.", "Have a marrow. I've room for more now."],
    lost: ["Well fenced. The slugs come with it.", "Next season, then."],
  },
  ashcombe: {
    greeting: ["You must be the tenant.", "We have held this lawn since the Conquest."],
    ahead: ["One does like a vista.", "Do try to keep up.", "That was always ours."],
    behind: ["How very enterprising.", "Enjoy it. It is a loan.", "I have dismissed gardeners for less."],
    pressing: ["Your house will make a charming folly.", "I see a ha-ha here. Don't you?"],
    cornered: ["Not one inch further.", "Now you have my attention."],
    won: ["You may visit on open days.", "Leave the keys with the under-gardener."],
    lost: ["You must come to dinner. Some year.", "I shall be buying the lane."],
  },
  thorne: {
    greeting: ["You may approach.", "I have read the papers. Begin when you like."],
    ahead: ["Overruled.", "The court has heard that argument.", "So noted."],
    behind: ["Sustained.", "An interesting submission.", "I shall allow it."],
    pressing: ["Have you anything further to add?", "I am ready to sum up."],
    cornered: ["I reserve judgment.", "The case is not closed until I close it."],
    won: ["Dismissed. You have leave to appeal.", "Well argued. Wrong, but well argued."],
    lost: ["I find for the neighbour. The lane is yours.", "A precedent. How refreshing."],
  },
};
