import { describeMove, houseRules, listMoves, primer, row } from "./describe.ts";
import { depart, flee } from "./encounter.ts";
import { conditionOf, type Fighter, FULL_PL, isResting, modeOf } from "./fighter.ts";
import type { Ground, Refusal } from "./ground.ts";
import type { Line, YARD_WORDS } from "./protocol.ts";
import { figure, fold, listed, matching, splitWord } from "./text.ts";

interface BuiltIn {
  readonly usage: string;
  readonly summary: string;
  run(ground: Ground, self: Fighter, args: string): Refusal;
}

/** The most names that one sentence lists. */
const CROWD = 12;

function names(fighters: readonly Fighter[], joiner: "or" | "and"): string {
  const shown = fighters.slice(0, CROWD).map((fighter) => fighter.name);
  return listed(fighters.length > CROWD ? [...shown, `${fighters.length - CROWD} more`] : shown, joiner);
}

/** Acts on the fighter whom a name, or the start of one, picks out. */
export function withFighter(ground: Ground, self: Fighter, name: string, act: (other: Fighter) => Refusal) {
  const matches = matching(name, ground.fighters.values(), (fighter) => fighter.key);
  const found = matches.length > 1 ? matches.filter((fighter) => fighter !== self) : matches;
  if (found.length > 1) return `"${name}" could be ${names(found, "or")}.`;
  return found[0] ? act(found[0]) : `Nobody here is called "${name}". Type who to see who is.`;
}

function show(ground: Ground, self: Fighter, lines: readonly Line[]): undefined {
  ground.post(self).lines.push(...lines);
}

function doing(fighter: Fighter, now: number): string {
  if (fighter.out) return "out cold";
  if (!fighter.target) return isResting(fighter, now) ? "resting" : "free";
  const condition = conditionOf(fighter);
  return `fighting ${names([...fighter.foes.keys()], "and")}${condition === "fit" ? "" : `, ${condition}`}`;
}

function summary(fighter: Fighter, now: number): Line {
  const billing = fighter.billing ? `; sparring partner (bot), ${fighter.billing}` : "";
  return row(fighter.name, `PL ${figure(fighter.pl)}, ${doing(fighter, now)}${billing}`);
}

function score(fighter: Fighter, now: number): Line[] {
  const { won, lost, fled } = fighter.record;
  return [
    { tone: "heading", text: fighter.name },
    row("PL", `${figure(fighter.pl)} of ${FULL_PL}`),
    row("Stamina", `${figure(fighter.stamina)} of ${fighter.maxStamina}`),
    row("Mode", `${modeOf(fighter)} (${doing(fighter, now)})`),
    row("Record", `won ${won}, lost ${lost}, fled ${fled}`),
  ];
}

function look(ground: Ground, self: Fighter, name: string): Refusal {
  if (name !== "")
    return withFighter(ground, self, name, (other) => show(ground, self, score(other, ground.now)));
  const others = [...ground.fighters.values()].filter((fighter) => fighter !== self);
  const scene =
    "Cobbles, straw and a water butt, behind the courthouse. What swords did not settle is settled here.";
  return show(ground, self, [
    { tone: "heading", text: "The Yard" },
    { tone: "plain", text: `${scene} ${houseRules(ground.settings)}` },
    { tone: "plain", text: others.length > 0 ? `Here: ${names(others, "and")}.` : "Nobody else is here." },
  ]);
}

function speak(ground: Ground, self: Fighter, words: string, deliver: () => void): Refusal {
  if (words === "") return "Say what?";
  if (!self.speech.take(ground.now)) return "You are talking too fast. Let somebody else get a word in.";
  deliver();
  return undefined;
}

function help(ground: Ground, self: Fighter, topic: string): Refusal {
  const usage = (command: BuiltIn) => row(command.usage, command.summary);
  if (topic === "") {
    const heading: Line = { tone: "heading", text: "Other commands" };
    return show(ground, self, [...primer(ground.book.moves), heading, ...Object.values(BUILT_IN).map(usage)]);
  }
  const wanted = fold(topic);
  const { moves } = ground.book;
  const exact = moves.filter((move) => [move.name, move.command, ...move.aliases].includes(wanted));
  const found = exact.length > 0 ? exact : matching(wanted, moves, (move) => move.name);
  const builtIns = exact.length > 0 ? [] : matching(wanted, Object.entries(BUILT_IN), ([word]) => word);
  const lines = [
    ...found.flatMap((move) => describeMove(move, moves, ground.settings)),
    ...builtIns.map(([, command]) => usage(command)),
  ];
  return lines.length > 0 ? show(ground, self, lines) : `There is no help on "${topic}". Try help or moves.`;
}

export const BUILT_IN: Record<(typeof YARD_WORDS)[number], BuiltIn> = {
  moves: {
    usage: "moves",
    summary: "every move, and what counters what",
    run: (ground, self) => show(ground, self, listMoves(ground.book.moves, ground.settings)),
  },
  help: { usage: "help [MOVE]", summary: "this page, or all about one move", run: help },
  flee: { usage: "flee", summary: "run from your fight", run: flee },
  look: { usage: "look [NAME]", summary: "the yard, or somebody in it", run: look },
  who: {
    usage: "who",
    summary: "who is here, and who is free",
    run: (ground, self) =>
      show(ground, self, [
        { tone: "heading", text: `${ground.fighters.size} in the yard` },
        ...[...ground.fighters.values()].map((fighter) => summary(fighter, ground.now)),
      ]),
  },
  score: {
    usage: "score",
    summary: "your PL, stamina and record",
    run: (ground, self) => show(ground, self, score(self, ground.now)),
  },
  say: {
    usage: "say WORDS",
    summary: "speak to everybody",
    run: (ground, self, words) =>
      speak(ground, self, words, () => {
        for (const hearer of ground.fighters.values()) {
          ground.tell(hearer, "speech", `${hearer === self ? "You say" : `${self.name} says`}, "${words}"`);
        }
      }),
  },
  tell: {
    usage: "tell NAME WORDS",
    summary: "speak to one person",
    run(ground, self, args) {
      const [name, words] = splitWord(args);
      if (name === "") return "Tell whom? Type tell NAME WORDS.";
      return withFighter(ground, self, name, (hearer) =>
        speak(ground, self, words, () => {
          ground.tell(self, "speech", `You tell ${hearer.name}, "${words}"`);
          if (hearer !== self) ground.tell(hearer, "speech", `${self.name} tells you, "${words}"`);
        }),
      );
    },
  },
  quit: {
    usage: "quit",
    summary: "leave the yard",
    run(ground, self) {
      ground.tell(self, "verdict", "You let yourself out by the gate.");
      depart(ground, self, "quit");
      return undefined;
    },
  },
};
