import { printParseErrorCode, visit } from "jsonc-parser";
import { type Slip, slipIn } from "../text/slips.ts";

export interface JsonFault {
  path: (string | number)[];
  message: string;
}

/** A tuning is four deep. The parser recurses, so a limit keeps it within the stack. */
const MAX_DEPTH = 16;

const SLIPS: readonly Slip[] = [
  [/\/\/|\/\*|#/, "a comment, which JSON does not allow; delete it"],
  [/'/, 'single quotes; use double ones (")'],
  [/^\s*("")?\w*\s*=/, 'an equals sign; write "KEY": value'],
  [/(^|[{,])\s*[A-Za-z_]\w*\s*:/, "a key needs double quotes round it"],
  [/:\s*-?(NaN|Infinity)/, "JSON has no NaN or Infinity; give a number"],
  [/:\s*(?!true|false|null)[A-Za-z]/, "text needs double quotes round it"],
  [/:\s*(\+|-?0\d)/, "a number may not begin with + or a spare 0"],
];

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: "a comma is missing before this",
  ColonExpected: "a colon is missing after the key",
  ValueExpected: "a value is missing",
  PropertyNameExpected: "a key is missing",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the end; all the keys belong inside one pair of { }",
  UnexpectedEndOfString: "a closing quote is missing",
  InvalidNumberFormat: "a malformed number",
};

/** Ends the parser's walk. */
class Stop extends Error {}

/** The first syntax error, or else every key that is given twice, of which `JSON.parse` would keep only the last. */
export function faultsInJson(text: string): JsonFault[] {
  const repeats: JsonFault[] = [];
  /** For each open table or list, the line of each of its keys. */
  const open: Map<string, number>[] = [];
  let comma = { offset: -1, line: 0, column: 0 };

  function stop(line: number, column: number, cause: string): never {
    throw new Stop(`is not JSON at line ${line + 1}, column ${column + 1}: ${cause}`);
  }
  function begin(_offset: number, _length: number, line: number, column: number): void {
    if (open.push(new Map()) > MAX_DEPTH) stop(line, column, `it is nested more than ${MAX_DEPTH} deep`);
  }

  try {
    visit(
      text,
      {
        onObjectBegin: begin,
        onArrayBegin: begin,
        onObjectEnd: () => open.pop(),
        onArrayEnd: () => open.pop(),
        onObjectProperty(key, _offset, _length, line, _column, pathOf) {
          const first = open.at(-1)?.get(key);
          open.at(-1)?.set(key, line);
          if (first === undefined) return;
          const message = `is given twice, at lines ${first + 1} and ${line + 1}; make them one`;
          repeats.push({ path: [...pathOf(), key], message });
        },
        onSeparator(separator, offset, _length, line, column) {
          if (separator === ",") comma = { offset, line, column };
        },
        onError(code, offset, _length, line, column) {
          if (text.trim() === "") throw new Stop("is not JSON: it is empty; {} changes nothing");
          if (comma.offset >= 0 && /^,\s*[}\]]$/.test(text.slice(comma.offset, offset + 1)))
            stop(comma.line, comma.column, "a trailing comma; delete it");
          const slip = slipIn(text.split(/\r\n?|\n/)[line] ?? "", SLIPS);
          stop(line, column, slip ?? CAUSES[printParseErrorCode(code)] ?? "an unexpected character");
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    return [{ path: [], message: error.message }];
  }
  return repeats;
}
