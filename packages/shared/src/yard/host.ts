import { lookOf, wordsOfName } from "../text/index.ts";

/** Every notice begins with this, for clients that show no tones. */
export const NOTICE_PREFIX = "[Host]";

const anyLookOf = (words: string) => `(?:${words.split(" ").map(lookOf).join("|")})`;
const TITLE = anyLookOf("host admin administrator moderator sysop operator server system staff notice");
const TRIMMING = anyLookOf("the real official your yard site game hedgerow");

const TITLED_NAME = new RegExp(`^${TRIMMING}*${TITLE}${TRIMMING}*$`);
/** A title in brackets or stars, or one that opens a sentence as if it were speaking. */
const HEADED_WORDS = new RegExp(
  `[\\p{Ps}<*] ?(?:${TRIMMING} ?)*${TITLE} ?[\\p{Pe}>*]|(?:^|[^\\p{L} ]) ?${TITLE}(?: ?:| ${anyLookOf("says tells")},)`,
  "u",
);

/** Host, H0st, TheAdmin and Moderator-Ann would; Ghost and Hostetler would not. */
export function passesForHost(name: string): boolean {
  const words = wordsOfName(name);
  return [...words, words.join("")].some((word) => TITLED_NAME.test(lookOf(word.replace(/\d+$/, ""))));
}

export const readsAsNotice = (words: string): boolean => HEADED_WORDS.test(lookOf(words));
