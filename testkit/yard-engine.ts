import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  type ContentFolder,
  checkContent,
  type Frame,
  formatProblem,
  type Origin,
  Yard,
  type YardContent,
} from "@hedgerow/shared/yard";

export const stockDir = join(import.meta.dirname, "../content");

/** A folder of files that exist only in memory, by name. */
export function folderOf(files: Record<string, string>): ContentFolder {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  const settings = sources.find(({ path }) => path === "yard.toml");
  return { path: "own", moves: sources.filter((one) => one !== settings), settings, problems: [] };
}

export const stockFiles = Object.fromEntries(
  readdirSync(join(stockDir, "combat")).map((name) => [
    name,
    readFileSync(join(stockDir, "combat", name), "utf8"),
  ]),
);

const checked = new Map<string, YardContent>();

/** The stock content under these files and settings, with no sparring partners unless they are asked for. */
export function contentOf(files: Record<string, string> = {}, settings: Record<string, unknown> = {}) {
  const id = JSON.stringify([files, settings]);
  const known = checked.get(id);
  if (known) return known;
  const keys = Object.entries({ version: 1, sparring_partners: false, ...settings });
  const toml = keys.map(([key, value]) => `${key} = ${JSON.stringify(value)}`).join("\n");
  const { content, problems } = checkContent(folderOf({ ...files, "yard.toml": toml }), folderOf(stockFiles));
  if (!content) throw new Error(problems.map(formatProblem).join("\n"));
  checked.set(id, content);
  return content;
}

export const attackFile = (name: string, more = "") => `name = "${name}"
move_type = "attack"
stamina_cost = 4
hit_time_ms = 500
damage_pct = 0.2
telegraph = "{attacker} readies a ${name}!"
${more}`;

export const defenceFile = (name: string, more = "") => `name = "${name}"
move_type = "defense"
stamina_cost = 2
active_ms = 600
recovery_ms = 400
${more}`;

interface Options {
  files?: Record<string, string>;
  settings?: Record<string, unknown>;
  random?: () => number;
}

/** A yard on a clock that the test moves. */
export function openYard({ files, settings, random = () => 0.99 }: Options = {}) {
  const yard = new Yard(contentOf(files, settings), random);
  const frames = new Map<object, Frame[]>();
  let now = 0;
  function collect() {
    for (const [fighter, frame] of [...yard.drain(), ...yard.drainOverheard()])
      frames.get(fighter)?.push(frame);
  }

  function enter(name: string, origin?: Origin) {
    const entry = yard.enter(name, origin);
    if ("refusal" in entry) throw new Error(entry.refusal);
    const { fighter } = entry;
    const own: Frame[] = [];
    frames.set(fighter, own);
    let read = 0;
    /** All the text that has come since it was last asked for. */
    function heard() {
      collect();
      const lines = own.slice(read).flatMap((frame) => frame.lines);
      read = own.length;
      return lines.map(({ label, text }) => (label ? `${label}: ${text}` : text)).join("\n");
    }
    return {
      fighter,
      frames: own,
      heard,
      greeting: heard(),
      /** Gives the answer to this line alone. */
      type(line: string) {
        heard();
        yard.command(fighter, line);
        return heard();
      },
      get status() {
        collect();
        return own.findLast((frame) => frame.status)?.status;
      },
    };
  }

  return {
    yard,
    enter,
    now: () => now,
    wait(ms: number) {
      now += ms;
      yard.advance(now);
      collect();
    },
  };
}

/** Ann and Bob, who have not yet come to blows. */
export function twoFighters(options?: Options) {
  const bench = openYard(options);
  return { ...bench, ann: bench.enter("Ann"), bob: bench.enter("Bob") };
}
