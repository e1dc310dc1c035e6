/** Line breaks and tabs, and the characters that are drawn as a gap although Unicode does not call them spaces. */
const GAPS = /[\t-\r\u115f\u1160\u2800\u3164\uffa0\u{1d159}]/gu;
/** What has no shape of its own. Joiners, variation selectors and a flag's tags stay: emoji and Persian need them. */
const UNPRINTABLE =
  /(\u{1f3f4}[\u{e0020}-\u{e007f}]{1,7})|(?![\p{Join_Control}\p{Variation_Selector}])[\p{Cc}\p{Cf}\p{Cs}\p{DI}]/gu;
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;

/** Makes anybody's text one line that is safe to put on another person's screen or terminal. */
export function clean(text: string): string {
  return text
    .replace(GAPS, " ")
    .replace(UNPRINTABLE, "$1")
    .replace(/\s+/g, " ")
    .replace(PILED_MARKS, "$1")
    .trim();
}
