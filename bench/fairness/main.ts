import { parseArgs } from "node:util";
import { percent, printTable, withInterval } from "../support/figures.ts";
import { CHEATS } from "./cheats.ts";
import { onArrival, PATCH_TICKS } from "./on-arrival.ts";
import { screens } from "./screens.ts";
import { sharedClock } from "./shared-clock.ts";
import { overSockets } from "./sockets.ts";
import { cheating, duel, NEAR_MS, parries } from "./trials.ts";

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    bouts: { type: "string", default: "2000" },
    "socket-bouts": { type: "string", default: "10" },
  },
});
const bouts = Number(values.bouts);
const socketBouts = Number(values["socket-bouts"]);
const fewer = Math.ceil(bouts / 5);
const FAR_MS = [20, 80, 150, 250];

const pings = FAR_MS.map((farMs) => ({
  ours: { ...duel(sharedClock, bouts, farMs), parries: parries(sharedClock, fewer, farMs, 1) },
  baseline: { ...duel(onArrival, fewer, farMs), parries: parries(onArrival, fewer, farMs, PATCH_TICKS) },
}));
const stalls = duel(sharedClock, fewer, 80, true);
const frameRates = [screens(bouts, 60, 60), screens(bouts, 30, 60), screens(bouts, 60, 144)];
const cheats = Object.entries(CHEATS).map(([name, cheat]) => ({
  name,
  ...cheating(sharedClock, fewer, cheat),
}));
const conditions = [
  ...FAR_MS.slice(1).map((farMs) => ({ farMs, stalls: false })),
  { farMs: 80, stalls: true },
];
const sockets = socketBouts > 0 ? await overSockets(conditions, socketBouts) : [];

const link = (farMs: number) => `${NEAR_MS} v ${farMs}`;
const ticks = ({ near, far }: { near: number; far: number }) => `${near.toFixed(1)}, ${far.toFixed(1)}`;
const cm = (metres: number) => `${(metres * 100).toFixed(0)} cm`;

if (values.json) {
  console.log(JSON.stringify({ pings, stalls, frameRates, cheats, sockets }, null, 2));
} else {
  printTable(
    pings.map(({ ours, baseline }) => ({
      "Round trips, ms": link(ours.farMs),
      "Far fencer wins": withInterval(ours.farWins),
      "Baseline wins": withInterval(baseline.farWins),
      "Ticks to answer a thrust: near, far": ticks(ours.ticksToAnswer),
      "Baseline ticks": ticks(baseline.ticksToAnswer),
      "Last-frame parries honoured": percent(ours.parries, 2),
      "Baseline parries": percent(baseline.parries),
    })),
  );
  printTable(
    [...pings.map(({ ours }) => ours), stalls].map((row) => ({
      "Round trips, ms": link(row.farMs) + (row === stalls ? ", stalling" : ""),
      "Bouts ended": `${row.ended} of ${row.bouts}`,
      "Presses shown on the next frame": percent(row.shownNextFrame, 2),
      "Intents moved": percent(row.intentsMoved, 2),
      "Far fencer's corrections a bout": row.farCorrections.perBout.toFixed(1),
      "Median, 99th percentile": `${cm(row.farCorrections.medianMetres)}, ${cm(row.farCorrections.p99Metres)}`,
      "Verdicts withdrawn": row.withdrawn,
      "Events lost or doubled": row.eventsAstray,
    })),
  );
  console.log(`With stalls, the far fencer wins ${withInterval(stalls.farWins)}.\n`);
  printTable(
    frameRates.map(({ slowRate, fastRate, slowWins }) => ({
      "Frames a second": `${slowRate} v ${fastRate}`,
      "Slower screen wins": withInterval(slowWins),
    })),
  );
  printTable(
    cheats.map(({ name, wins, meanTicksGained, mostTicksGained }) => ({
      Client: name,
      "Ticks gained: mean, most": `${meanTicksGained.toFixed(1)}, ${mostTicksGained}`,
      "Bouts won": withInterval(wins),
    })),
  );
  printTable(
    sockets.map((row) => ({
      "Real sockets, ms": link(row.farMs) + (row.stalls ? ", stalling" : ""),
      "Far fencer wins": `${row.farWins.count} of ${row.farWins.of}`,
      "Ticks to answer: near, far": ticks(row.ticksToAnswer),
      "Events lost or doubled": row.eventsAstray,
      Resyncs: row.resyncs,
      "Most B/s: down, up": `${row.worstBytesPerSecond.down.toFixed(0)}, ${row.worstBytesPerSecond.up.toFixed(0)}`,
    })),
  );
}
