import { foldName, listAnd, listOr } from "../text/index.ts";
import { costOfRows } from "./allowance.ts";
import { describeMove, heading, houseRules, listMoves, primer, row, topicsOf } from "./describe.ts";
import { depart, flee } from "./encounter.ts";
import { conditionOf, type Fighter, FULL_PL, isResting, modeOf } from "./fighter.ts";
import { ignore, unignore } from "./ignoring.ts";
import { lineOf, typed } from "./line.ts";
import type { Move } from "./move.ts";
import type { IGNORE_WORDS, Line, YARD_WORDS } from "./protocol.ts";
import { nobodyCalled, say, tell } from "./speech.ts";
import { figure, fold, matching } from "./text.ts";
import type { CommandError, World } from "./world.ts";

interface BuiltIn {
  readonly usage: string;
  readonly summary: string;
  run(world: World, self: Fighter, args: string): CommandError;
}

export const TRY_HELP = `Try ${typed("help")} or ${typed("moves")}.`;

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
  const matches = matching(foldName(name), world.fighters.values(), (fighter) => fighter.key);
  const found = matches.length > 1 ? matches.filter((fighter) => fighter !== self) : matches;
  if (found.length > 1) return `"${name}" could be ${names(found, listOr)}.`;
  return found[0] ? act(found[0]) : nobodyCalled(name);
}

function show(world: World, self: Fighter, lines: readonly Line[]): undefined {
  world.frameFor(self).lines.push(...lines);
}

/** For an answer that grows with the yard or its files. It is paid for before it is written. */
function showLong(world: World, self: Fighter, rows: number, write: () => readonly Line[]): CommandError {
  return world.charge(self, costOfRows(rows)) ?? show(world, self, write());
}

function doing(fighter: Fighter, now: number): string {
  if (fighter.away && !fighter.target) return "away";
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

const usage = (command: BuiltIn): Line => row(command.usage, command.summary);

function help(world: World, self: Fighter, topic: string): CommandError {
  const { moves } = world.book;
  if (topic === "") {
    const others = Object.values(BUILT_IN).map(usage);
    return showLong(world, self, moves.length, () => [
      ...primer(moves),
      heading("Other commands"),
      ...others,
    ]);
  }
  const wanted = fold(topic);
  const describe = (move: Move) => describeMove(move, moves, world.settings);
  const exact = moves.filter((move) => [move.name, move.command, ...move.aliases].includes(wanted));
  if (exact.length > 0) return showLong(world, self, exact.length, () => exact.flatMap(describe));

  const found = matching(wanted, moves, (move) => move.name);
  const others = [
    ...matching(wanted, Object.entries(BUILT_IN), ([word]) => word).map(([, command]) => usage(command)),
    ...topicsOf(moves)
      .filter(({ words }) => words.some((word) => word.startsWith(wanted)))
      .flatMap(({ summary, more }) => [summary, lineOf("plain", more)]),
  ];
  if (found.length + others.length === 0) return `There is no help on "${topic}". ${TRY_HELP}`;
  return showLong(world, self, found.length, () => [...found.flatMap(describe), ...others]);
}

function listIgnored(world: World, self: Fighter): CommandError {
  const ignored = listAnd(self.ignored.map(({ latest }) => latest.name));
  return show(world, self, [lineOf("plain", `You are ignoring ${ignored || "nobody"}.`)]);
}

export const BUILT_IN: Record<(typeof YARD_WORDS | typeof IGNORE_WORDS)[number], BuiltIn> = {
  moves: {
    usage: "moves",
    summary: "every move, and what counters what",
    run: (world, self) =>
      showLong(world, self, world.book.moves.length, () => listMoves(world.book.moves, world.settings)),
  },
  help: { usage: "help [TOPIC]", summary: "this page, or all about one move or topic", run: help },
  flee: { usage: "flee", summary: "run from your fight", run: flee },
  look: { usage: "look [NAME]", summary: "the yard, or somebody in it", run: look },
  who: {
    usage: "who",
    summary: "who is here, and who is free",
    run: (world, self) =>
      showLong(world, self, world.fighters.size, () => [
        heading(`${world.fighters.size} in the yard`),
        ...[...world.fighters.values()].map((fighter) => summary(fighter, world.now)),
      ]),
  },
  score: {
    usage: "score",
    summary: "your PL, stamina and record",
    run: (world, self) => show(world, self, score(self, world.now)),
  },
  say: { usage: "say WORDS", summary: `speak to everybody; ${typed("'WORDS")} is short for it`, run: say },
  tell: { usage: "tell NAME WORDS", summary: "speak to one person, named in full", run: tell },
  ignore: {
    usage: "ignore [NAME]",
    summary: "stop somebody's words and attacks, or list those you have",
    run: (world, self, name) =>
      name === ""
        ? listIgnored(world, self)
        : withFighter(world, self, name, (other) => ignore(world, self, other)),
  },
  unignore: {
    usage: "unignore NAME",
    summary: "make it up",
    run: (world, self, name) => unignore(world, self, foldName(name)),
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
