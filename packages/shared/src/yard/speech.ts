import { foldName } from "../text/index.ts";
import { costOfSpeech } from "./allowance.ts";
import type { Fighter } from "./fighter.ts";
import { readsAsNotice } from "./host.ts";
import { estrangement, ignores } from "./ignoring.ts";
import { typed } from "./line.ts";
import type { Line } from "./protocol.ts";
import { splitWord } from "./text.ts";
import type { CommandError, World } from "./world.ts";

export const nobodyCalled = (name: string): string =>
  `Nobody here is called "${name}". Type ${typed("who")} to see who is.`;

function mayNotSpeak(world: World, self: Fighter, words: string, hearers: number): CommandError {
  if (words === "") return "Say what?";
  if (!self.speechLimit.take(world.now)) return "You are talking too fast. Let somebody else get a word in.";
  return (
    world.charge(self, costOfSpeech(words, hearers)) ??
    (readsAsNotice(words) ? "That would read as a notice from the host. Put it another way." : undefined)
  );
}

export function say(world: World, self: Fighter, words: string): CommandError {
  const refusal = mayNotSpeak(world, self, words, world.fighters.size);
  if (refusal) return refusal;
  world.tell(self, "speech", `You say, "${words}"`);
  const line: Line = { tone: "speech", text: `${self.name} says, "${words}"` };
  for (const hearer of world.fighters.values()) {
    if (hearer !== self && !ignores(hearer, self)) world.overhear(hearer, line);
  }
  return undefined;
}

export function whisper(world: World, self: Fighter, hearer: Fighter, words: string): void {
  world.tell(hearer, "speech", `${self.name} tells you, "${words}"`);
}

/** Only to a whole name: the start of one would find Annabel as soon as Ann had left. */
export function tell(world: World, self: Fighter, args: string): CommandError {
  const [name, words] = splitWord(args);
  if (name === "") return `Tell whom? Type ${typed("tell NAME WORDS")}.`;
  const hearer = world.fighters.get(foldName(name));
  if (!hearer) return nobodyCalled(name);
  const refusal = estrangement(self, hearer) ?? mayNotSpeak(world, self, words, 1);
  if (refusal) return refusal;
  world.tell(self, "speech", `You tell ${hearer.name}, "${words}"`);
  if (hearer !== self) whisper(world, self, hearer, words);
  return undefined;
}
