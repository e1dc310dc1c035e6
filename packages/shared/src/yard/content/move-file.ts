import type { Move, Requirements } from "../move.ts";
import { clean } from "../text.ts";
import { type Problems, type SourceFile, shorten } from "./problem.ts";
import { FILE_FIELDS, MOVE_FIELDS, ONLY_FOR, REQUIRES, word } from "./schema.ts";
import {
  type Complain,
  complainAbout,
  type Fields,
  isTable,
  parseToml,
  readFields,
  type Table,
} from "./table.ts";

type MoveFields = Fields<typeof MOVE_FIELDS> & { requires?: Requirements };

/** A move as far as its file could be read: enough to check it against the others. */
export interface Draft {
  readonly file: string;
  readonly command: string;
  readonly variant: string;
  readonly name: string;
  readonly fields: MoveFields;
  /** Where a field of this move was written: in its variant, or at the top. */
  keyOf(field: string): string;
}

const MAX_VARIANTS = 16;
const NEEDED = {
  any: ["name", "move_type", "stamina_cost"],
  attack: ["hit_time_ms", "damage_pct", "telegraph"],
  defense: ["active_ms", "recovery_ms"],
};

function readLevel(table: Table, prefix: string, complain: Complain) {
  const here: Complain = (key, ...why) => complain(prefix + key, ...why);
  const { fields, given }: { fields: MoveFields; given: Set<string> } = prefix
    ? readFields(table, MOVE_FIELDS, here, ["requires"])
    : readFields(table, { ...MOVE_FIELDS, ...FILE_FIELDS }, here, ["requires", "variants"]);
  if (isTable(table.requires)) {
    fields.requires = readFields(table.requires, REQUIRES, (key, ...why) =>
      here(`requires.${key}`, ...why),
    ).fields;
  } else if (table.requires !== undefined) {
    here("requires", "must be a table, such as { foe_stunned = true }");
  }
  return { prefix, fields, given };
}

function readVariants({ variants = {} }: Table, complain: Complain) {
  const entries = isTable(variants) ? Object.entries(variants) : undefined;
  if (!entries || entries.length > MAX_VARIANTS) {
    complain("variants", `must be up to ${MAX_VARIANTS} tables, each headed like [variants.left]`);
    return [];
  }
  return entries.flatMap(([key, table]) => {
    const variant = word.safeParse(key);
    if (!variant.success) complain(`variants.${key}`, `a variant's key ${variant.error.issues[0]?.message}`);
    if (!isTable(table))
      complain(`variants.${key}`, `must be a table, headed [variants.${shorten(key, 24)}]`);
    if (!variant.success || !isTable(table)) return [];
    return { variant: variant.data, ...readLevel(table, `variants.${key}.`, complain) };
  });
}

/** The moves that a file describes, one for each variant. Whatever is wrong is added to `problems`. */
export function readMoveFile(source: SourceFile, problems: Problems): Draft[] {
  const file = source.path;
  const table = parseToml(source, problems);
  if (!table) return [];
  if (Object.keys(table).length === 0) {
    problems.add({
      severity: "error",
      file,
      message: "is empty; a move needs at least a name and a move_type",
    });
    return [];
  }
  const complain = complainAbout(file, problems);
  const top = readLevel(table, "", complain);
  const variants = readVariants(table, complain);
  const levels = variants.length > 0 ? variants : [{ ...top, variant: "" }];

  return levels.flatMap(({ variant, ...level }) => {
    const fields = { ...top.fields, ...level.fields };
    const keyOf = (field: string) => (level.given.has(field) ? level.prefix + field : field);
    const type = fields.move_type;
    for (const field of [...NEEDED.any, ...(type ? NEEDED[type] : [])]) {
      if (top.given.has(field) || level.given.has(field)) continue;
      const othersHaveIt = variants.some(({ given }) => given.has(field));
      complain(othersHaveIt ? level.prefix + field : field, "is missing");
    }

    if (type) {
      const otherType = type === "attack" ? "defense" : "attack";
      // A variant that changes the type cannot help inheriting the other type's fields.
      const mixed = [top, ...variants].some((one) => one.fields.move_type === otherType);
      for (const field of ONLY_FOR[otherType]) {
        if (!(field in (mixed ? level.fields : fields))) continue;
        complain(keyOf(field), `applies only where move_type is "${otherType}"`);
      }
    }
    for (const [blank] of fields.telegraph?.matchAll(/\{(?!attacker\})[^{}]*\}/g) ?? []) {
      const message = `${blank} will be shown as it is; only {attacker} is filled in`;
      problems.add({ severity: "warning", file, key: keyOf("telegraph"), message });
    }

    const command = fields.name;
    if (command === undefined) return [];
    return { file, command, variant, name: variant ? `${command} ${variant}` : command, fields, keyOf };
  });
}

/** Only for drafts that were read without an error: the fallbacks for needed fields are never reached. */
export function finishMove(draft: Draft, aliases: readonly string[], counteredBy: readonly string[]): Move {
  const { name, command, variant, fields } = draft;
  const common = {
    name,
    command,
    variant,
    aliases,
    description: clean(fields.description ?? ""),
    staminaCost: fields.stamina_cost ?? 0,
    requires: fields.requires ?? {},
    stunBeats: fields.stun_beats ?? 0,
    knockdownBeats: fields.knockdown_beats ?? 0,
  };
  if (fields.move_type === "defense") {
    const { active_ms: activeMs = 0, recovery_ms: recoveryMs = 0 } = fields;
    return { ...common, type: "defense", activeMs, recoveryMs };
  }
  const { hit_time_ms: hitTimeMs = 0, damage_pct: damagePct = 0, telegraph = "" } = fields;
  return { ...common, type: "attack", hitTimeMs, damagePct, telegraph: clean(telegraph), counteredBy };
}
