import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { realpath, stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { type Bot, type ControllerOptions, STOCK_TUNING } from "@hedgerow/shared/bots";
import { ACTION_NAMES, type Intent, Random, type Seat, type SeatController } from "@hedgerow/shared/duel";
import { seeingLate } from "@hedgerow/shared/lab";
import { z } from "zod";
import { causeOf, Failure } from "../../base/failure.ts";

const intentSchema = z.strictObject({
  move: z.literal([-1, 0, 1]),
  commit: z.enum(ACTION_NAMES).nullish(),
});

const AN_INTENT = `An intent is { move: -1, 0 or 1 }, with perhaps a commit: ${ACTION_NAMES.join(", ")}.`;
const AN_EXPORT = "Write: export default ({ seat, random }) => ({ next(seen) { return { move: 1 }; } });";

const shown = (value: unknown): string =>
  inspect(value, { depth: 1, breakLength: Infinity, maxStringLength: 40 }).slice(0, 200);

const isController = (value: unknown): value is SeatController =>
  typeof (value as Partial<SeatController> | null | undefined)?.next === "function";

/** Says what a bot gave in place of a value. A promise is silenced, since its rejection would end the process first. */
function describeWrong(value: unknown): string {
  if (!(value instanceof Promise)) return shown(value);
  value.catch(() => {});
  return "a promise (it cannot be async)";
}

/** The error, and the innermost line of the bot's own file that it passed through. */
function describeThrow(error: unknown, { path, url }: BotFile): string {
  if (!(error instanceof Error)) return shown(error);
  const frames = error.stack?.split("\n").filter((line) => /^\s+at /.test(line));
  const own = frames?.find((frame) => frame.includes(url) || frame.includes(path));
  const line = own && /:(\d+):\d+\)?$/.exec(own)?.[1];
  return `${error.name}: ${causeOf(error)}${line ? ` (line ${line})` : ""}`;
}

/** A failed import does not say where the syntax is wrong, but Node's own check does. */
function lineOfSyntaxError(path: string): string {
  const { stderr } = spawnSync(process.execPath, ["--check", path], { encoding: "utf8" });
  const line = /^.*:(\d+)\r?$/m.exec(stderr ?? "")?.[1];
  return line ? ` (line ${line})` : "";
}

interface BotFile {
  /** As the user gave it. */
  name: string;
  path: string;
  url: string;
}

async function findFile(name: string): Promise<BotFile> {
  try {
    const path = await realpath(name);
    if (!(await stat(path)).isFile()) throw new Error("it is not a file");
    return { name, path, url: pathToFileURL(path).href };
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new Failure(`cannot read the bot ${name}: ${isMissing ? "there is no such file" : causeOf(error)}`);
  }
}

/** Each seat has its own instance of the module, so that a file can fence itself. */
async function importDefault(file: BotFile, seat: Seat): Promise<unknown> {
  const stalled = once(process, "beforeExit").then(() =>
    Promise.reject(new Error("it awaits something that never comes")),
  );
  const exports = await Promise.race([import(`${file.url}?seat=${seat}`), stalled]).catch((error) => {
    const line = error instanceof SyntaxError ? lineOfSyntaxError(file.path) : "";
    throw new Failure(`cannot load the bot ${file.name}: ${describeThrow(error, file)}${line}`);
  });
  if (typeof exports.default === "function" || isController(exports.default)) return exports.default;
  const found = "default" in exports ? `exports ${describeWrong(exports.default)}` : "has no default export";
  throw new Failure(`the bot ${file.name} ${found}. ${AN_EXPORT}`);
}

/** Makes the controller for one bout from the default export: a function, a class, or a controller to be reset. */
function instantiate(exported: unknown, { seat, seed, tuning = STOCK_TUNING }: ControllerOptions): unknown {
  if (typeof exported !== "function") {
    (exported as SeatController).reset?.();
    return exported;
  }
  const chance = new Random(seed);
  const options = { seat, seed, tuning: structuredClone(tuning), random: () => chance.next() };
  const isClass = /^class\b/.test(String(exported)) || isController(exported.prototype);
  return isClass ? Reflect.construct(exported, [options]) : exported(options);
}

/**
 * Loads somebody's bot for one seat. It sees only late copies of the bout, and whatever it does wrong becomes a
 * `Failure` that names the bout and the tick. The file runs with this process's rights: this is no sandbox.
 */
export async function loadBotFile(name: string, seat: Seat, reactionTicks: number): Promise<Bot> {
  const file = await findFile(name);
  const exported = await importDefault(file, seat);
  let bout = 0;
  let tick = 0;
  const fault = (what: string) => new Failure(`the bot ${name}, in bout ${bout} at tick ${tick}, ${what}`);

  function guarded<Value>(call: () => Value): Value {
    try {
      return call();
    } catch (error) {
      throw fault(`threw ${describeThrow(error, file)}`);
    }
  }

  function checked(given: unknown): Intent {
    const { data } = intentSchema.safeParse(given);
    if (!data) throw fault(`returned ${describeWrong(given)}. ${AN_INTENT}`);
    return { move: data.move, commit: data.commit ?? undefined };
  }

  return {
    id: name,
    controller(options) {
      bout++;
      tick = 0;
      const made = guarded(() => instantiate(exported, options));
      if (!isController(made))
        throw new Failure(`the bot ${name} made ${describeWrong(made)}, which has no next(). ${AN_EXPORT}`);
      const next: SeatController["next"] = (seen) => {
        tick++;
        return checked(guarded(() => made.next(seen)));
      };
      return seeingLate({ next }, reactionTicks);
    },
  };
}
