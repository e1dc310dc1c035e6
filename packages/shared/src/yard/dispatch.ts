import { listOr } from "../text/index.ts";
import { combo, isCombo } from "./combo.ts";
import { BUILT_IN, TRY_HELP, withFighter } from "./commands.ts";
import { attack, bookFor, defend } from "./exchange.ts";
import type { Fighter } from "./fighter.ts";
import { typed } from "./line.ts";
import type { Move } from "./move.ts";
import type { MoveCommand } from "./move-book.ts";
import { IGNORE_WORDS, YARD_LIMITS, YARD_WORDS } from "./protocol.ts";
import { say } from "./speech.ts";
import { clean, fold, matching, splitWord } from "./text.ts";
import type { CommandError, World } from "./world.ts";

/** Never cut short, so that a typo cannot end a session or a friendship. */
const IN_FULL: readonly string[] = ["quit", ...IGNORE_WORDS];
/** A phone turns the apostrophe into a curly one. */
const SAY_MARK = /^['‘’] ?/;

function use(world: World, self: Fighter, move: Move, targetName: string): CommandError {
  if (move.type === "defense") return defend(world, self, move);
  if (targetName !== "") return withFighter(world, self, targetName, (foe) => attack(world, self, move, foe));
  if (self.target) return attack(world, self, move, self.target);
  return `At whom? Name somebody: ${typed(`${move.name} NAME`)}. Type ${typed("who")} to see who is here.`;
}

function runMove(world: World, self: Fighter, command: MoveCommand, args: string): CommandError {
  if ("move" in command) return use(world, self, command.move, args);
  const [variant, rest] = splitWord(args);
  const [move, ...others] = matching(variant, command.variants, (one) => one.variant);
  if (move && others.length === 0) return use(world, self, move, rest);
  return `Which ${command.word}? Type ${listOr(command.variants.map((one) => typed(one.name)))}.`;
}

function run(world: World, self: Fighter, line: string): CommandError {
  const [first, args] = splitWord(line);
  const { commands } = bookFor(world, self);
  const own = [...YARD_WORDS, ...IGNORE_WORDS].filter(
    (word) => !commands.has(word) && (!IN_FULL.includes(word) || fold(first) === word),
  );
  const words = matching(first, [...own, ...commands.keys()], (word) => word);
  const builtIn = own.find((word) => words.length === 1 && word === words[0]);
  if (builtIn) return BUILT_IN[builtIn].run(world, self, args);
  if (words.length === 0 && SAY_MARK.test(line)) return say(world, self, line.replace(SAY_MARK, ""));
  if (isCombo(self, line)) return combo(world, self, line);

  // A move and its own alias are one choice, not two.
  const choices = new Map(
    words.map((word) => {
      const command = commands.get(word);
      return [command && "move" in command ? command.move.name : word, command] as const;
    }),
  );
  if (choices.size > 1) return `"${first}" could be ${listOr([...choices.keys()].sort().map(typed))}.`;
  const [command] = choices.values();
  return command ? runMove(world, self, command, args) : `There is no command "${first}". ${TRY_HELP}`;
}

/** Carries out one typed line, from a person or a sparring partner alike. */
export function dispatch(world: World, self: Fighter, sent: string): void {
  const wasFlooding = self.flooding;
  self.flooding = !self.lineLimit.take(world.now);
  let refusal: CommandError;
  if (self.flooding) {
    if (!wasFlooding) refusal = `Too fast: lines past ${YARD_LIMITS.linesPerSecond} a second are dropped.`;
  } else if (sent.length > YARD_LIMITS.lineLength) {
    refusal = `That line is too long: the limit is ${YARD_LIMITS.lineLength} characters.`;
  } else {
    const line = clean(sent);
    if (line !== "") refusal = run(world, self, line);
  }
  if (refusal) world.tell(self, "refusal", refusal);
}
