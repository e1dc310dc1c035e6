import { listAnd, listOr } from "../text/index.ts";
import { describeMove, heading, houseRules, listMoves, primer, row } from "./describe.ts";
import { depart, flee } from "./encounter.ts";
import { conditionOf, type Fighter, FULL_PL, isResting, modeOf } from "./fighter.ts";
import type { Line, YARD_WORDS } from "./protocol.ts";
import { figure, fold, matching, splitWord } from "./text.ts";
import type { CommandError, World } from "./world.ts";

interface BuiltIn {
  readonly usage: string;
  readonly summary: string;
  run(world: World, self: Fighter, args: string): CommandError;
}

/** The most names that one sentence lists. */
const CROWD = 12;

function names(fighters: readonly Fighter[], list = listAnd): string {
  const shown = fighters.slice(0, CROWD).map((fighter) => fighter.name);
  return list(fighters.length > CROWD ? [...shown, `${fighters.length - CROWD} more`] : shown);
}

/** Acts on the fighter whom a name, or the start of one, picks out. */
export function withFighter(
  world: World,
  self: Fighter,
  name: string,
  act: (other: Fighter) => CommandError,
) {
  const matches = matching(name, world.fighters.values(), (fighter) => fighter.key);
  const found = matches.length > 1 ? matches.filter((fighter) => fighter !== self) : matches;
  if (found.length > 1) return `"${name}" could be ${names(found, listOr)}.`;
  return found[0] ? act(found[0]) : `Nobody here is called "${name}". Type who to see who is.`;
}

function show(world: World, self: Fighter, lines: readonly Line[]): undefined {
  world.frameFor(self).lines.push(...lines);
}

function doing(fighter: Fighter, now: number): string {
  if (fighter.out) return "out cold";
  if (!fighter.target) return isResting(fighter, now) ? "resting" : "free";
  const condition = conditionOf(fighter);
  return `fighting ${names([...fighter.foes.keys()])}${condition === "fit" ? "" : `, ${condition}`}`;
}

function summary(fighter: Fighter, now: number): Line {
  const billing = fighter.billing ? `; sparring partner (bot), ${fighter.billing}` : "";
  return row(fighter.name, `PL ${figure(fighter.pl)}, ${doing(fighter, now)}${billing}`);
}

function score(fighter: Fighter, now: number): Line[] {
  const { won, lost, fled } = fighter.tally;
  return [
    heading(fighter.name),
    row("PL", `${figure(fighter.pl)} of ${FULL_PL}`),
    row("Stamina", `${figure(fighter.stamina)} of ${fighter.maxStamina}`),
    row("Mode", `${modeOf(fighter)} (${doing(fighter, now)})`),
    row("Record", `won ${won}, lost ${lost}, fled ${fled}`),
  ];
}

function look(world: World, self: Fighter, name: string): CommandError {
  if (name !== "")
    return withFighter(world, self, name, (other) => show(world, self, score(other, world.now)));
  const others = [...world.fighters.values()].filter((fighter) => fighter !== self);
  const scene =
    "Cobbles, straw and a water butt, behind the courthouse. What swords did not settle is settled here.";
  return show(world, self, [
    heading("The Yard"),
    { tone: "plain", text: `${scene} ${houseRules(world.settings)}` },
    { tone: "plain", text: others.length > 0 ? `Here: ${names(others)}.` : "Nobody else is here." },
  ]);
}

function speak(world: World, self: Fighter, words: string, deliver: () => void): CommandError {
  if (words === "") return "Say what?";
  if (!self.speechLimit.take(world.now)) return "You are talking too fast. Let somebody else get a word in.";
  deliver();
  return undefined;
}

function help(world: World, self: Fighter, topic: string): CommandError {
  const usage = (command: BuiltIn) => row(command.usage, command.summary);
  if (topic === "") {
    const others = Object.values(BUILT_IN).map(usage);
    return show(world, self, [...primer(world.book.moves), heading("Other commands"), ...others]);
  }
  const wanted = fold(topic);
  const { moves } = world.book;
  const exact = moves.filter((move) => [move.name, move.command, ...move.aliases].includes(wanted));
  const found = exact.length > 0 ? exact : matching(wanted, moves, (move) => move.name);
  const builtIns = exact.length > 0 ? [] : matching(wanted, Object.entries(BUILT_IN), ([word]) => word);
  const lines = [
    ...found.flatMap((move) => describeMove(move, moves, world.settings)),
    ...builtIns.map(([, command]) => usage(command)),
  ];
  return lines.length > 0 ? show(world, self, lines) : `There is no help on "${topic}". Try help or moves.`;
}

export const BUILT_IN: Record<(typeof YARD_WORDS)[number], BuiltIn> = {
  moves: {
    usage: "moves",
    summary: "every move, and what counters what",
    run: (world, self) => show(world, self, listMoves(world.book.moves, world.settings)),
  },
  help: { usage: "help [MOVE]", summary: "this page, or all about one move", run: help },
  flee: { usage: "flee", summary: "run from your fight", run: flee },
  look: { usage: "look [NAME]", summary: "the yard, or somebody in it", run: look },
  who: {
    usage: "who",
    summary: "who is here, and who is free",
    run: (world, self) =>
      show(world, self, [
        heading(`${world.fighters.size} in the yard`),
        ...[...world.fighters.values()].map((fighter) => summary(fighter, world.now)),
      ]),
  },
  score: {
    usage: "score",
    summary: "your PL, stamina and record",
    run: (world, self) => show(world, self, score(self, world.now)),
  },
  say: {
    usage: "say WORDS",
    summary: "speak to everybody",
    run: (world, self, words) =>
      speak(world, self, words, () => {
        for (const hearer of world.fighters.values()) {
          world.tell(hearer, "speech", `${hearer === self ? "You say" : `${self.name} says`}, "${words}"`);
        }
      }),
  },
  tell: {
    usage: "tell NAME WORDS",
    summary: "speak to one person",
    run(world, self, args) {
      const [name, words] = splitWord(args);
      if (name === "") return "Tell whom? Type tell NAME WORDS.";
      return withFighter(world, self, name, (hearer) =>
        speak(world, self, words, () => {
          world.tell(self, "speech", `You tell ${hearer.name}, "${words}"`);
          if (hearer !== self) world.tell(hearer, "speech", `${self.name} tells you, "${words}"`);
        }),
      );
    },
  },
  quit: {
    usage: "quit",
    summary: "leave the yard",
    run(world, self) {
      world.tell(self, "verdict", "You let yourself out by the gate.");
      depart(world, self, "quit");
      return undefined;
    },
  },
};
