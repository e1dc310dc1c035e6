import { device } from "../../input/hands.ts";
import { CONTROLS } from "../../platform/bindings.ts";
import { Prompt, promptFor } from "../../ui/prompt.tsx";

/** Each piece of a sentence, with the control that it stands for. A thumb's button already bears the stroke's name. */
function piecesOf(text: string) {
  const shown = device.value === "touch" ? text.replace(/ \{(?!left|right)\w+\}/g, "") : text;
  return shown.split(/(\{\w+\})/).map((piece) => ({
    piece,
    control: CONTROLS.find((control) => piece === `{${control}}`),
  }));
}

/** A sentence with the prompts of the device in use. */
export function Words({ text }: { text: string }) {
  return (
    <>
      {piecesOf(text).map(({ piece, control }, at) =>
        control ? <Prompt key={at} control={control} /> : piece,
      )}
    </>
  );
}

/** The same, to be read aloud. */
export const spokenWords = (text: string): string =>
  piecesOf(text)
    .map(({ piece, control }) => (control ? `(${promptFor(control)})` : piece))
    .join("");
