import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Engine, engineBot } from "@hedgerow/shared/bots";
import { ACTION_NAMES } from "@hedgerow/shared/duel";
import { type Contestant, playBout, playSeries, STROKE_KINDS, type StrokeKind } from "@hedgerow/shared/lab";
import { STOCK_ROUNDS, USUAL_ROUNDS } from "@hedgerow/shared/training";
import { Command } from "commander";
import { readEngineFile } from "../../packages/server/src/base/engine-file.ts";
import { tempFolder } from "../../testkit/processes.ts";
import { mainFile, repoRoot } from "../../testkit/server.ts";
import { percent, printTable, share, withInterval } from "../support/figures.ts";

const options = new Command("bench:engine")
  .option("--depth", "what each stroke is worth, in place of the best responses")
  .option("--rounds <count>", "of each training; the one against Ashcombe has a tenth", Number)
  .option("--seed <number>", "of each training", Number, 2)
  .option("--bouts <count>", "for each figure", Number, 600)
  .option("--keep <folder>", "keep the engines here, and use those that it has")
  .option("--json", "print JSON")
  .parse()
  .opts();
const rounds: number = options.rounds ?? (options.depth ? USUAL_ROUNDS : STOCK_ROUNDS);
const folder: string = options.keep ?? tempFolder("engines");
mkdirSync(folder, { recursive: true });

function trained(name: string, rounds: number, ...flags: string[]): Promise<Engine> {
  const file = join(folder, `${name}-${rounds}-${options.seed}.json`);
  const command = [mainFile, "train", file, "--seed", `${options.seed}`, "--rounds", `${rounds}`, ...flags];
  if (!existsSync(file)) spawnSync(process.execPath, command, { stdio: ["ignore", "ignore", "inherit"] });
  return readEngineFile(file);
}

const SEED = 7100;
const play = (player: Contestant, rival: Contestant) =>
  playSeries({ player, rival, seed: SEED }, options.bouts).summary();

const TARGETS = { thorne: "at most 60%", ashcombe: "at least 90%" };
type Foe = keyof typeof TARGETS;

function response(foe: Foe, engine: Engine, rounds: number | "kept") {
  const { wins } = play(engineBot(engine), foe);
  return { "best response to": foe, rounds, target: TARGETS[foe], wins: withInterval(wins.player) };
}

const freshResponse = async (foe: Foe, rounds: number) =>
  response(foe, await trained(foe, rounds, "--against", foe), rounds);

async function depth(reactionMs: number) {
  const engine = await trained(`${reactionMs}ms`, rounds, "--reaction", `${reactionMs}`, "--handicaps");
  const { strokes } = play(engineBot(engine), engineBot(engine));
  const both = (kind: StrokeKind, figure: "thrown" | "scored") =>
    strokes.player[kind][figure] + strokes.rival[kind][figure];
  // A parry scores no touch, and what it earns is the riposte's.
  const touchesBy = (kind: StrokeKind) => (kind === "parry" ? 0 : both(kind, "scored"));
  const presses = STROKE_KINDS.reduce((sum, kind) => sum + both(kind, "thrown"), 0);
  const touches = STROKE_KINDS.reduce((sum, kind) => sum + touchesBy(kind), 0);
  const pairing = { player: engineBot(engine), rival: engineBot(engine), seed: SEED };
  const landed = Array.from({ length: options.bouts }, (_, bout) => playBout(pairing, bout).exchanges)
    .flat()
    .filter(({ verdict }) => verdict === "TOUCH");
  return STROKE_KINDS.map((kind) => {
    const own = landed.filter(({ action, riposte }) => (riposte ? "riposte" : action) === kind);
    const punishes = own.filter(({ intoPhase }) => intoPhase === "recover");
    const without = ACTION_NAMES.find((name) => name === kind);
    const limited =
      without && play(engineBot(engine, { without }), engineBot(engine, { foeWithout: without }));
    return {
      reactionMs,
      stroke: kind,
      presses: percent(share(both(kind, "thrown"), presses), 0),
      touches: percent(share(touchesBy(kind), touches), 0),
      "of those, on a foe who was recovering": own.length
        ? percent(share(punishes.length, own.length), 0)
        : "",
      "bouts won without it": limited ? withInterval(limited.wins.player) : "",
    };
  });
}

const rows = options.depth
  ? [...(await depth(250)), ...(await depth(300)), ...(await depth(400))]
  : [
      await freshResponse("thorne", rounds),
      // A training may settle on a weak answer, so a strong one that another search found is kept.
      response("thorne", await readEngineFile(join(repoRoot, "bench/engine/sweeper.json")), "kept"),
      await freshResponse("ashcombe", Math.ceil(rounds / 10)),
    ];
if (options.json) console.log(JSON.stringify({ rows }, null, 2));
else {
  printTable(rows);
  console.log("Every figure is from bots, and none from people.");
}
