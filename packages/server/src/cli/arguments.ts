import { InvalidArgumentError } from "commander";

/** Reads an option's value. */
export const wholeNumber = (low: number, high: number) => (text: string) => {
  const value = Number(text);
  if (!/^\d+$/.test(text) || value < low || value > high)
    throw new InvalidArgumentError(`Give a whole number from ${low} to ${high}.`);
  return value;
};

export const isEngineFile = (text: string): boolean => /\.json$/i.test(text);

/** How late an engine or a bot's file sees, unless told. */
export const USUAL_REACTION_MS = 250;
