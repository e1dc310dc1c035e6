import { combo, isCombo } from "./combo.ts";
import { BUILT_IN, withFighter } from "./commands.ts";
import { attack, bookFor, defend } from "./exchange.ts";
import type { Fighter } from "./fighter.ts";
import type { Ground, Refusal } from "./ground.ts";
import type { Move } from "./move.ts";
import type { MoveCommand } from "./move-book.ts";
import { YARD_LIMITS, YARD_WORDS } from "./protocol.ts";
import { clean, fold, listed, matching, splitWord } from "./text.ts";

function use(ground: Ground, self: Fighter, move: Move, targetName: string): Refusal {
  if (move.type === "defense") return defend(ground, self, move);
  if (targetName !== "")
    return withFighter(ground, self, targetName, (foe) => attack(ground, self, move, foe));
  if (self.target) return attack(ground, self, move, self.target);
  return `At whom? Name somebody: ${move.name} NAME. Type who to see who is here.`;
}

function runMove(ground: Ground, self: Fighter, command: MoveCommand, args: string): Refusal {
  if ("move" in command) return use(ground, self, command.move, args);
  const [variant, rest] = splitWord(args);
  const [move, ...others] = matching(variant, command.variants, (one) => one.variant);
  if (move && others.length === 0) return use(ground, self, move, rest);
  return `Which ${command.word}? Type ${listed(command.variants.map((one) => one.name))}.`;
}

function run(ground: Ground, self: Fighter, line: string): Refusal {
  const [typed, args] = splitWord(line);
  const { commands } = bookFor(ground, self);
  // Leaving is never done by a slip of the finger.
  const own = YARD_WORDS.filter((word) => word !== "quit" || fold(typed) === word);
  const words = matching(typed, [...own, ...commands.keys()], (word) => word);
  const builtIn = own.find((word) => words.length === 1 && word === words[0]);
  if (builtIn) return BUILT_IN[builtIn].run(ground, self, args);
  if (isCombo(self, line)) return combo(ground, self, line);

  // A move and its own alias are one choice, not two.
  const choices = new Map(
    words.map((word) => {
      const command = commands.get(word);
      return [command && "move" in command ? command.move.name : word, command] as const;
    }),
  );
  if (choices.size > 1) return `"${typed}" could be ${listed([...choices.keys()].sort())}.`;
  const [command] = choices.values();
  return command
    ? runMove(ground, self, command, args)
    : `There is no command "${typed}". Try help or moves.`;
}

/** Carries out one typed line, from a person or a sparring partner alike. */
export function dispatch(ground: Ground, self: Fighter, typed: string): void {
  const wasFlooding = self.flooding;
  self.flooding = !self.lines.take(ground.now);
  let refusal: Refusal;
  if (self.flooding) {
    if (!wasFlooding) refusal = `Too fast: lines past ${YARD_LIMITS.linesPerSecond} a second are dropped.`;
  } else if (typed.length > YARD_LIMITS.lineLength) {
    refusal = `That line is too long: the limit is ${YARD_LIMITS.lineLength} characters.`;
  } else {
    const line = clean(typed);
    if (line !== "") refusal = run(ground, self, line);
  }
  if (refusal) ground.tell(self, "refusal", refusal);
}
