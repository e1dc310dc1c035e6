import type { Move } from "./move.ts";

/** A command word. With `variants` its first argument picks the move; without, it is the move. */
export type MoveCommand =
  { readonly word: string; readonly move: Move } | { readonly word: string; readonly variants: Move[] };

export interface MoveBook {
  readonly moves: readonly Move[];
  readonly commands: ReadonlyMap<string, MoveCommand>;
}

/** Groups variants under their command and gives each alias a command of its own. Takes checked moves. */
export function registerMoves(moves: readonly Move[]): MoveBook {
  const commands = new Map<string, MoveCommand>();
  for (const move of moves) {
    const word = move.command;
    const group = commands.get(word);
    if (move.variant === "") commands.set(word, { word, move });
    else if (group && "variants" in group) group.variants.push(move);
    else commands.set(word, { word, variants: [move] });
    for (const alias of move.aliases) commands.set(alias, { word: alias, move });
  }
  return { moves, commands };
}
