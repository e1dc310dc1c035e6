import { z } from "zod";
import { type Engine, engineOf, WEIGHT_UNIT } from "../bots/engine/engine.ts";
import { WEIGHTS } from "../bots/engine/network.ts";
import { faultsInJson } from "../tuning-file/json.ts";

const FORMAT = "hedgerow-engine";
/** The senses and the network's shape are part of the format. */
const VERSION = 1;

/** No neighbour sees sooner, and a bot's sight holds no more. */
export const REACTION_TICKS = { least: 14, most: 36 } as const;

const schema = z.object(
  {
    format: z.literal(FORMAT, "it was not made by hedgerow train"),
    version: z.literal(
      VERSION,
      `it is not of version ${VERSION}, which is the newest that this release reads`,
    ),
    reactionTicks: z
      .int("its reactionTicks is not a whole number")
      .refine(
        (ticks) => ticks >= REACTION_TICKS.least && ticks <= REACTION_TICKS.most,
        `its reactionTicks is not from ${REACTION_TICKS.least} to ${REACTION_TICKS.most}`,
      ),
    weights: z
      .array(z.int32("one of its weights is not a whole number"), "it has no weights")
      .length(WEIGHTS, `it does not have ${WEIGHTS} weights`),
  },
  "it was not made by hedgerow train",
);

/** `seed` and `rounds` are kept only so that a reader can train it again. */
export function makeEngineFile(engine: Engine, { seed, rounds }: { seed: number; rounds: number }): string {
  const weights = Array.from(engine.weights, (weight) => Math.round(weight / WEIGHT_UNIT));
  const { reactionTicks } = engine;
  return `${JSON.stringify({ format: FORMAT, version: VERSION, reactionTicks, seed, rounds, weights })}\n`;
}

export type EngineResult = { ok: true; engine: Engine } | { ok: false; problem: string };

export function parseEngineFile(text: string): EngineResult {
  if (text.trim() === "") return { ok: false, problem: "it is empty" };
  const [fault] = faultsInJson(text);
  if (fault) return { ok: false, problem: `${fault.path.length > 0 ? "a key" : "it"} ${fault.message}` };
  const { data, error } = schema.safeParse(JSON.parse(text));
  return data ? { ok: true, engine: engineOf(data) } : { ok: false, problem: error.issues[0]?.message ?? "" };
}
