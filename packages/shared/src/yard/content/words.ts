import { COLOUR_WORDS, YARD_WORDS } from "../protocol.ts";
import type { Draft } from "./move-file.ts";
import type { Problem, Problems } from "./problem.ts";

const RESERVED: readonly string[] = [...YARD_WORDS, ...COLOUR_WORDS];

/**
 * Hands out the command words, and returns the aliases that each move keeps. A stock alias gives way
 * to a host's word, so that a host's files still load when the stock set grows.
 */
export function shareWords(
  own: readonly Draft[],
  stock: readonly Draft[],
  problems: Problems,
): Map<Draft, string[]> {
  const drafts = [...own, ...stock];
  const report = (severity: Problem["severity"], draft: Draft, field: string, message: string) =>
    problems.add({ severity, file: draft.file, key: draft.keyOf(field), message });
  const holders = new Map<string, { draft: Draft; field: "name" | "aliases" }>();
  const names = new Map<string, Draft>();

  for (const draft of drafts) {
    const { command, name, variant } = draft;
    const first = holders.get(command)?.draft;
    // Two files may each add variants to one command, but a plain move has its word to itself.
    const rival = names.get(name) ?? (first && (variant === "" || first.variant === "") ? first : undefined);
    if (RESERVED.includes(command)) {
      report("error", draft, "name", `"${command}" clashes with one of the yard's own commands`);
    } else if (rival) {
      report("error", draft, "name", `"${name}" clashes with the move "${rival.name}" in ${rival.file}`);
    }
    if (!first) holders.set(command, { draft, field: "name" });
    if (!names.has(name)) names.set(name, draft);
  }

  const kept = new Map<Draft, string[]>();
  for (const draft of drafts) {
    const aliases: string[] = [];
    kept.set(draft, aliases);
    for (const alias of new Set(draft.fields.aliases)) {
      if (alias === draft.name) continue;
      const holder = holders.get(alias);
      if (RESERVED.includes(alias)) {
        report("error", draft, "aliases", `"${alias}" clashes with one of the yard's own commands`);
      } else if (!holder) {
        holders.set(alias, { draft, field: "aliases" });
        aliases.push(alias);
      } else if (stock.includes(draft) && own.includes(holder.draft)) {
        const message = `"${alias}" clashes with an alias of the stock move "${draft.name}", which loses it`;
        report("warning", holder.draft, holder.field, message);
      } else {
        const what = `${holder.field === "name" ? "the name" : "an alias"} of "${holder.draft.name}"`;
        report("error", draft, "aliases", `"${alias}" clashes with ${what} in ${holder.draft.file}`);
      }
    }
  }
  return kept;
}
