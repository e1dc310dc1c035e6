import { listOr } from "../../text/index.ts";
import type { YardContent } from "../move.ts";
import { fold, splitWord } from "../text.ts";
import { type Draft, finishMove, readMoveFile } from "./move-file.ts";
import { nearest, type Problem, type SourceFile } from "./problem.ts";
import { SETTINGS_FIELDS } from "./schema.ts";
import { type Complain, type Fields, parseToml, readFields } from "./table.ts";
import { shareWords } from "./words.ts";

export interface ContentFolder {
  readonly path: string;
  readonly moves: readonly SourceFile[];
  readonly settings?: SourceFile;
  /** Files that could not be turned into text. */
  readonly problems: readonly Problem[];
}

export interface ContentCheck {
  /** Missing if any problem is an error. */
  readonly content: YardContent | undefined;
  readonly problems: readonly Problem[];
  /** The names of the moves that came from the stock folder. */
  readonly stockMoves: readonly string[];
}

const MAX_MOVES = 200;

function readSettings(source: SourceFile | undefined, problems: Problem[]): Fields<typeof SETTINGS_FIELDS> {
  const table = source && parseToml(source, problems);
  if (!source || !table) return {};
  const complain: Complain = (key, message) =>
    problems.push({ severity: "error", file: source.path, key, message });
  const { fields, given } = readFields(table, SETTINGS_FIELDS, complain);
  if (!given.has("version")) complain("version", "is missing; begin the file with version = 1");
  return fields;
}

/** Reports each name in one of a draft's lists that is not a move of the type it should be. */
function checkNames(
  draft: Draft,
  field: "countered_by" | "counters",
  known: readonly Draft[],
  unread: readonly string[],
) {
  const kind = field === "counters" ? "attack" : "defence";
  return (draft.fields[field] ?? []).flatMap((name) => {
    const names = known.map((one) => one.name);
    if (names.includes(name) || unread.includes(splitWord(name)[0])) return [];
    const variants = known.filter((one) => one.command === splitWord(name)[0]).map((one) => `"${one.name}"`);
    const near = nearest(name, names) ?? known.find((one) => one.fields.aliases?.includes(name))?.name;
    const guess = near ? `"${near}"` : listOr(variants);
    const message = `"${name}" names no ${kind}${guess && `; did you mean ${guess}?`}`;
    return { severity: "error", file: draft.file, key: draft.keyOf(field), message } as const;
  });
}

/** Warns when a replacement for a stock move leaves out its stun or knock-down. With no stun there are no combos. */
function lostEffects(draft: Draft, stock: readonly Draft[]): Problem[] {
  const replaced = stock.find(({ name }) => name === draft.name);
  return (["stun_beats", "knockdown_beats"] as const).flatMap((key) => {
    const beats = replaced?.fields[key];
    if (!beats || key in draft.fields) return [];
    const loss = `the stock "${draft.command}" that this replaces has ${key} = ${beats}`;
    const message = `is not set, though ${loss}; copy that, or set 0 to do without`;
    return { severity: "warning", file: draft.file, key, message } as const;
  });
}

/**
 * Turns a folder into a yard's content, finding every problem in one pass. With `stock`, the folder is
 * laid over it: a command of the folder's own replaces the stock command of that name, and the rest stay.
 */
export function checkContent(folder: ContentFolder, stock?: ContentFolder): ContentCheck {
  const problems = [...folder.problems, ...(stock?.problems ?? [])];
  const chosen = { ...readSettings(stock?.settings, problems), ...readSettings(folder.settings, problems) };
  const own = folder.moves.flatMap((source) => readMoveFile(source, problems));
  const offered = stock?.moves.flatMap((source) => readMoveFile(source, problems)) ?? [];
  const left = new Set([...own.map((draft) => draft.command), ...(chosen.without ?? [])]);
  const kept = chosen.stock_moves === false ? [] : offered.filter((draft) => !left.has(draft.command));
  const drafts = [...kept, ...own];
  const settingsFile = folder.settings?.path ?? folder.path;
  const fail = (file: string, message: string, key?: string) =>
    problems.push({ severity: "error", file, key, message });
  const warn = (file: string, message: string, key: string) =>
    problems.push({ severity: "warning", file, key, message });

  for (const command of stock ? (chosen.without ?? []) : []) {
    if (offered.some((draft) => draft.command === command)) continue;
    fail(settingsFile, `"${command}" is not the command word of a stock move`, "without");
  }
  if (!stock && (chosen.without?.length || chosen.stock_moves === false)) {
    const key = chosen.without?.length ? "without" : "stock_moves";
    warn(settingsFile, "does nothing here, as this folder does not lie over the stock moves", key);
  }
  if (drafts.length > MAX_MOVES) {
    fail(folder.path, `holds ${drafts.length} moves; the limit is ${MAX_MOVES}`);
    return { content: undefined, problems, stockMoves: [] };
  }

  // A file too broken to read probably holds the move it is named after, so references to that move pass.
  const unread = problems
    .filter(({ file }) => !drafts.some((draft) => draft.file === file))
    .map(({ file }) => fold(file.replace(/^.*[\\/]|\.[^.]*$/g, "")));
  const attacks = drafts.filter((draft) => draft.fields.move_type !== "defense");
  const defences = drafts.filter((draft) => draft.fields.move_type !== "attack");
  for (const draft of own) {
    problems.push(...checkNames(draft, "countered_by", defences, unread));
    problems.push(...checkNames(draft, "counters", attacks, unread));
    if (chosen.stock_moves !== false) problems.push(...lostEffects(draft, offered));
  }

  const aliases = shareWords(own, kept, problems);
  const moves = drafts.map((draft) => {
    const { countered_by: named = [], move_type: type } = draft.fields;
    const claiming = defences.filter(({ fields }) => fields.counters?.includes(draft.name));
    // A stock attack may name a defence that the host has left out.
    const present = named.filter((name) => own.includes(draft) || defences.some((one) => one.name === name));
    const counteredBy = [...new Set([...present, ...claiming.map(({ name }) => name)])];
    const key = draft.keyOf("countered_by");
    const isUnread = problems.some(
      (one) => one.file === draft.file && one.key === key && one.severity === "error",
    );
    if (type === "attack" && counteredBy.length === 0 && !isUnread) {
      warn(draft.file, `nothing counters "${draft.name}"`, key);
    }
    return finishMove(draft, aliases.get(draft) ?? [], counteredBy);
  });

  const isBroken = () => problems.some((problem) => problem.severity === "error");
  if (attacks.length === 0 && !isBroken()) fail(folder.path, "leaves the yard with no attack at all");
  const settings = {
    lethal: chosen.lethal ?? false,
    groupFights: chosen.group_fights ?? false,
    sparringPartners: chosen.sparring_partners ?? true,
    beatMs: chosen.beat_ms ?? 3000,
  };
  // Variants repeat a fault that they inherit.
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return {
    content: isBroken() ? undefined : { moves, settings },
    problems: [...distinct.values()].sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file)),
    stockMoves: kept.map(({ name }) => name),
  };
}
