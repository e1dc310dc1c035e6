import type { Fighter, Ignored } from "./fighter.ts";
import { typed } from "./line.ts";
import { YARD_LIMITS } from "./protocol.ts";
import type { CommandError, World } from "./world.ts";

/** The next to walk in from an address this soon after an ignored fighter left it is taken for the same person. */
const RETURN_MS = 120_000;

const covers = ({ first, latest }: Ignored, { visitor }: Fighter): boolean =>
  visitor === latest ||
  visitor.key === first.key ||
  (first.secret !== undefined && visitor.secret === first.secret);

export const ignores = (self: Fighter, other: Fighter): boolean =>
  self.ignored.some((entry) => covers(entry, other));

/** Carries everybody's ignoring over to a newcomer who is somebody come back. */
export function recognise(world: World, newcomer: Fighter): void {
  for (const { ignored } of world.fighters.values()) {
    for (const entry of ignored) {
      const { leftAt, address } = entry.latest;
      if (leftAt === undefined) continue;
      const isStraightBack = address === newcomer.visitor.address && world.now - leftAt <= RETURN_MS;
      if (isStraightBack || covers(entry, newcomer)) entry.latest = newcomer.visitor;
    }
  }
}

/** Why these two may not begin a fight or exchange words. It holds both ways, or ignoring would be a shield. */
export function estrangement(self: Fighter, other: Fighter): CommandError {
  if (ignores(self, other))
    return `You are ignoring ${other.name}. Type ${typed(`unignore ${other.name}`)} first.`;
  return ignores(other, self) ? `${other.name} is ignoring you.` : undefined;
}

export function ignore(world: World, self: Fighter, other: Fighter): CommandError {
  if (other === self) return "You cannot ignore yourself. Many have tried.";
  if (other.billing) return `${other.name} is a sparring partner, and only fights when asked.`;
  if (ignores(self, other)) return `You are already ignoring ${other.name}.`;
  self.ignored = [...self.ignored, { first: other.visitor, latest: other.visitor }].slice(
    -YARD_LIMITS.ignored,
  );
  const fight = self.foes.has(other) ? " This fight goes on, but there will be no other." : "";
  world.tell(self, "plain", `You ignore ${other.name}, words and blows alike.${fight}`);
  return undefined;
}

export function unignore(world: World, self: Fighter, key: string): CommandError {
  const here = world.fighters.get(key);
  const named = self.ignored.filter(
    (entry) => entry.first.key === key || entry.latest.key === key || (here && covers(entry, here)),
  );
  if (!named[0]) return `You are not ignoring anybody of that name. Type ${typed("ignore")} for the list.`;
  self.ignored = self.ignored.filter((entry) => !named.includes(entry));
  world.tell(self, "plain", `You are on speaking terms with ${(here ?? named[0].latest).name} again.`);
  return undefined;
}
