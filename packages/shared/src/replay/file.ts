import * as z from "zod";
import { NEIGHBOUR_KEYS } from "../bots/tuning.ts";
import { SEATS } from "../duel/terms.ts";
import { rulesSchema } from "../tuning-file/index.ts";
import {
  REPLAY_LIMITS,
  type Replay,
  type ReplayFencer,
  type ReplayRefusal,
  type ReplayResult,
  refuse,
  verifyReplay,
} from "./replay.ts";
import { makeScript, parseScript } from "./script-text.ts";
import { sealOf } from "./seal.ts";

const FORMAT = "hedgerow-replay";

/** The newest format. Every older one stays readable, under the simulation that it was played with. */
export const REPLAY_VERSION = 1;

const envelope = z.looseObject({ format: z.literal(FORMAT) });

const fencer = z.strictObject({
  name: z.string().max(REPLAY_LIMITS.name),
  neighbour: z.enum(NEIGHBOUR_KEYS).nullable(),
  touches: z.int().min(0),
});

/** Tools that rewrite JSON may respell a time, which is the same time all the same. */
const time = z
  .string()
  .transform((text) => text.replace(" ", "T"))
  .pipe(z.iso.datetime({ offset: true }))
  .pipe(z.coerce.date())
  .transform((date) => date.toISOString());

const version1 = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  playedAt: time,
  player: fencer,
  rival: fencer,
  winner: z.enum(SEATS),
  forfeit: z.enum(SEATS).nullable(),
  ticks: z.int().min(0).max(REPLAY_LIMITS.ticks, `is past the limit of ${REPLAY_LIMITS.ticks} (one hour)`),
  checksum: z.uint32(),
  rules: rulesSchema,
  intents: z.string(),
  seal: z.string(),
});

const pick = ({ name, neighbour, touches }: ReplayFencer): ReplayFencer => ({ name, neighbour, touches });

/** The text of a replay's file. */
export function makeReplay({ playedAt, player, rival, winner, recording }: Replay): string {
  const { forfeit, ticks, checksum, rules, script } = recording;
  const content = {
    format: FORMAT,
    version: REPLAY_VERSION,
    playedAt,
    player: pick(player),
    rival: pick(rival),
    winner,
    forfeit,
    ticks,
    checksum,
    rules,
    intents: makeScript(script),
  };
  return `${JSON.stringify({ ...content, seal: sealOf(content) })}\n`;
}

/** Ask before reading a file, so that a huge one is never loaded. */
export function refuseSize(bytes: number): ReplayRefusal | undefined {
  if (bytes <= REPLAY_LIMITS.bytes) return undefined;
  return refuse("oversized", `This file is too large: a replay is at most ${REPLAY_LIMITS.bytes / 1e6} MB.`);
}

function refuseUnparsed(text: string): ReplayRefusal {
  if (text.trim() === "") return refuse("truncated", "This file is empty.");
  if (text.includes(`"${FORMAT}"`))
    return refuse(
      "truncated",
      "This replay is cut short or damaged: it is not whole JSON. Download it again.",
    );
  return refuse("foreign", "This is not a Hedgerow Assizes replay, which is a JSON file in UTF-8.");
}

const malformed = (key: string, problem: string): ReplayRefusal =>
  refuse("malformed", `This replay has been edited or damaged (${key}: ${problem.slice(0, 160)}).`);

/** Checks a file's size, form and seal, and then plays the bout through. */
export function parseReplay(text: string): ReplayResult {
  const oversized = refuseSize(text.length);
  if (oversized) return oversized;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return refuseUnparsed(text);
  }
  const { data: raw } = envelope.safeParse(json);
  if (!raw) return refuse("foreign", "This file is JSON, but not a Hedgerow Assizes replay.");
  if (typeof raw.version === "number" && raw.version > REPLAY_VERSION) {
    const formats = `it is in format ${raw.version}, and this one reads up to ${REPLAY_VERSION}`;
    return refuse("newer", `This replay needs a newer version of Hedgerow Assizes: ${formats}.`);
  }

  const parsed = version1.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return malformed(issue?.path.join(".") || "its keys", issue?.message ?? "");
  }
  const { seal, ...content } = raw;
  if (seal !== sealOf({ ...content, playedAt: parsed.data.playedAt }))
    return refuse("edited", "This replay has been edited or damaged: it no longer matches its seal.");

  const { playedAt, player, rival, winner, forfeit, ticks, checksum, rules, intents } = parsed.data;
  const script = parseScript(intents);
  if (!script) return malformed("intents", "is not a list of waits and letters");
  if (script.length / 2 > REPLAY_LIMITS.intents)
    return refuse("oversized", `This replay is too large: it has over ${REPLAY_LIMITS.intents} intents.`);
  if ((script.at(-2) ?? 0) > ticks) return malformed("intents", "runs past the last tick");
  return verifyReplay({
    playedAt,
    player,
    rival,
    winner,
    recording: { rules, script, ticks, forfeit, checksum },
  });
}
