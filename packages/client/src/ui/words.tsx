import { CONTROLS } from "../platform/bindings.ts";
import { Prompt, promptFor } from "./prompt.tsx";
import { type Services, useServices } from "./services.ts";

/** Each piece of a sentence, with the control that it stands for. A thumb's button already bears the stroke's name. */
function piecesOf({ device }: Services, text: string) {
  const shown = device.value === "touch" ? text.replace(/ \{(?!left|right)\w+\}/g, "") : text;
  return shown.split(/(\{\w+\})/).map((piece) => ({
    piece,
    control: CONTROLS.find((control) => piece === `{${control}}`),
  }));
}

/** A sentence with the prompts of the device in use. */
export function Words({ text }: { text: string }) {
  return piecesOf(useServices(), text).map(({ piece, control }, at) =>
    control ? <Prompt key={at} control={control} /> : piece,
  );
}

/** Gives a function that reads such a sentence aloud, after a heading. */
export function useAnnounceWords(): (heading: string, text: string) => void {
  const services = useServices();
  return (heading, text) => {
    const pieces = piecesOf(services, text).map(({ piece, control }) =>
      control ? `(${promptFor(services, control)})` : piece,
    );
    services.announce(`${heading}. ${pieces.join("")}`);
  };
}
