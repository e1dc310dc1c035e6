import { listOr } from "../../text/index.ts";
import type { YardContent } from "../move.ts";
import { fold, splitWord } from "../text.ts";
import { checkHolds } from "./holds.ts";
import { type Draft, finishMove, readMoveFile } from "./move-file.ts";
import { nearest, type Problem, Problems, type SourceFile } from "./problem.ts";
import { SETTINGS_FIELDS } from "./schema.ts";
import { complainAbout, type Fields, parseToml, readFields } from "./table.ts";
import { shareWords } from "./words.ts";

export interface ContentFolder {
  readonly path: string;
  readonly moves: readonly SourceFile[];
  readonly settings?: SourceFile;
  /** Files that could not be turned into text, or that were skipped for their names. */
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

// A draft whose type could not be read counts as both.
const mayAttack = (draft: Draft) => draft.fields.move_type !== "defense";
const mayDefend = (draft: Draft) => draft.fields.move_type !== "attack";

function readSettings(source: SourceFile | undefined, problems: Problems): Fields<typeof SETTINGS_FIELDS> {
  const table = source && parseToml(source, problems);
  if (!source || !table) return {};
  const complain = complainAbout(source.path, problems);
  const { fields, given } = readFields(table, SETTINGS_FIELDS, complain);
  if (!given.has("version")) complain("version", "is missing; begin the file with version = 1");
  return fields;
}

function suggestMove(name: string, known: readonly Draft[]): string {
  const names = known.map((one) => one.name);
  const near = nearest(name, names) ?? known.find((one) => one.fields.aliases?.includes(name))?.name;
  const [command] = splitWord(name);
  const guesses = near ? [near] : known.filter((one) => one.command === command).map((one) => one.name);
  return guesses.length > 0 ? `; did you mean ${listOr(guesses.map((guess) => `"${guess}"`))}?` : "";
}

/** Reports each name in the drafts' lists that is not a move of the type it should be. */
function checkNames(own: readonly Draft[], all: readonly Draft[], problems: Problems): void {
  // A file too broken to read probably holds the move it is named after, so references to that move pass.
  const unread = problems.errors
    .filter(({ file }) => !all.some((draft) => draft.file === file))
    .map(({ file }) => fold(file.replace(/^.*[\\/]|\.[^.]*$/g, "")));
  const lists = [
    { field: "countered_by", kind: "defence", known: all.filter(mayDefend) },
    { field: "counters", kind: "attack", known: all.filter(mayAttack) },
  ] as const;
  for (const { field, kind, known } of lists) {
    const names = new Set(known.map(({ name }) => name));
    for (const draft of own) {
      const complain = complainAbout(draft.file, problems);
      for (const name of draft.fields[field] ?? []) {
        if (names.has(name) || unread.includes(splitWord(name)[0])) continue;
        complain(draft.keyOf(field), `"${name}" names no ${kind}`, () => suggestMove(name, known));
      }
    }
  }
}

/** Warns when a replacement for a stock move leaves out its stun or knock-down. With no stun there are no combos. */
function checkLostEffects(draft: Draft, stock: readonly Draft[], problems: Problems): void {
  const replaced = stock.find(({ name }) => name === draft.name);
  for (const key of ["stun_beats", "knockdown_beats"] as const) {
    const beats = replaced?.fields[key];
    if (!beats || key in draft.fields) continue;
    const loss = `the stock "${draft.command}" that this replaces has ${key} = ${beats}`;
    const message = `is not set, though ${loss}; copy that, or set 0 to do without`;
    problems.add({ severity: "warning", file: draft.file, key, message });
  }
}

/**
 * Turns a folder into a yard's content, finding its problems in one pass. With `stock`, the folder is
 * laid over it: a command of the folder's own replaces the stock command of that name, and the rest stay.
 */
export function checkContent(folder: ContentFolder, stock?: ContentFolder): ContentCheck {
  const problems = new Problems();
  const refusal = () => ({ content: undefined, problems: problems.sorted(), stockMoves: [] });
  const read = (sources: readonly SourceFile[]) =>
    sources.flatMap((source) => (problems.isFull ? [] : readMoveFile(source, problems)));
  for (const problem of [...folder.problems, ...(stock?.problems ?? [])]) problems.add(problem);
  const chosen = { ...readSettings(stock?.settings, problems), ...readSettings(folder.settings, problems) };
  const own = read(folder.moves);
  const offered = read(stock?.moves ?? []);
  if (problems.isFull) return refusal();

  const left = new Set([...own.map((draft) => draft.command), ...(chosen.without ?? [])]);
  const kept = chosen.stock_moves === false ? [] : offered.filter((draft) => !left.has(draft.command));
  const drafts = [...kept, ...own];
  const settingsFile = folder.settings?.path ?? folder.path;
  const fail = (file: string, message: string, key?: string) =>
    problems.add({ severity: "error", file, key, message });
  const warn = (file: string, message: string, key: string) =>
    problems.add({ severity: "warning", file, key, message });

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
    return refusal();
  }

  const settings = {
    lethal: chosen.lethal ?? false,
    groupFights: chosen.group_fights ?? false,
    sparringPartners: chosen.sparring_partners ?? true,
    beatMs: chosen.beat_ms ?? 3000,
  };
  const attacks = drafts.filter(mayAttack);
  const defences = drafts.filter(mayDefend);
  const faultyFiles = new Set(problems.errors.map(({ file }) => file));
  checkHolds(
    attacks.filter(({ file }) => !faultyFiles.has(file)),
    settings.beatMs,
    problems,
  );
  checkNames(own, drafts, problems);
  if (chosen.stock_moves !== false) for (const draft of own) checkLostEffects(draft, offered, problems);

  const aliases = shareWords(own, kept, problems);
  const { errors } = problems;
  const moves = drafts.map((draft) => {
    const { countered_by: named = [], move_type: type } = draft.fields;
    const claiming = defences.filter(({ fields }) => fields.counters?.includes(draft.name));
    // A stock attack may name a defence that the host has left out.
    const present = named.filter((name) => own.includes(draft) || defences.some((one) => one.name === name));
    const counteredBy = [...new Set([...present, ...claiming.map(({ name }) => name)])];
    const key = draft.keyOf("countered_by");
    const isUnread = errors.some((one) => one.file === draft.file && one.key === key);
    if (type === "attack" && counteredBy.length === 0 && !isUnread) {
      warn(draft.file, `nothing counters "${draft.name}"`, key);
    }
    return finishMove(draft, aliases.get(draft) ?? [], counteredBy);
  });

  if (attacks.length === 0 && errors.length === 0) fail(folder.path, "leaves the yard with no attack at all");
  if (problems.errors.length > 0) return refusal();
  return {
    content: { moves, settings },
    problems: problems.sorted(),
    stockMoves: kept.map(({ name }) => name),
  };
}
