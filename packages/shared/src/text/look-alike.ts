import unhomoglyph from "unhomoglyph";
import { foldName } from "./names.ts";

/** Digits and small capitals that are read as letters, which Unicode's table leaves apart. */
const READ_AS = new Map(
  "3e 4a 5s 7t @a $s il ᴀa ʙb ᴅd ᴇe ꜰf ɢg ʜh ĸk ᴋk ʟl ᴍrn ʍrn ɴn ᴘp ʀr ᴛt"
    .split(" ")
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);

/**
 * Texts that could be taken for each other have the same look: Host, H0ST and Ноѕt in Cyrillic. It is only for
 * comparing. Its table is 100 kB, so the page must not import it.
 */
export const lookOf = (text: string): string =>
  foldName(unhomoglyph(foldName(unhomoglyph(text.normalize("NFKD"))))).replace(
    /./gu,
    (letter) => READ_AS.get(letter) ?? letter,
  );

/** The words that a reader sees in a name, parted by punctuation or by a capital: `TheHost_2` has three. */
export const wordsOfName = (name: string): string[] =>
  name
    .replace(/\p{DI}/gu, "")
    .replace(/(\p{Ll})(?=\p{Lu})/gu, "$1 ")
    .match(/[\p{L}\p{M}\p{N}\p{So}@$]+/gu) ?? [];
