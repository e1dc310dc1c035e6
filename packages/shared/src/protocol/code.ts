import { CODE_ALPHABET, CODE_LENGTH } from "./room.ts";

/** Each is coprime to the alphabet's 27 letters, so that no single wrong letter goes unnoticed. */
const WEIGHTS = [2, 4, 5, 7, 11, 13, 14, 16, 17];

/** Ends a code with a check letter, by which a code that has expired is told from one that was mistyped. */
export function sealCode(body: string): string {
  const sum = WEIGHTS.reduce(
    (total, weight, at) => total + weight * CODE_ALPHABET.indexOf(body.charAt(at)),
    1,
  );
  return body + CODE_ALPHABET.charAt(sum % CODE_ALPHABET.length);
}

export const isSealed = (code: string): boolean =>
  code.length === CODE_LENGTH &&
  [...code].every((letter) => CODE_ALPHABET.includes(letter)) &&
  sealCode(code.slice(0, -1)) === code;
