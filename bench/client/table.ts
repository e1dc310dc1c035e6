import type { BrowserContextOptions } from "playwright-core";
import { DESKTOP } from "../../testkit/browser.ts";
import type { HouseRules } from "../../testkit/house-rules.ts";
import type { Rig } from "./bout.ts";
import { measureMemory } from "./memory.ts";
import { measureMenu, measureRate, measureStall } from "./rate.ts";
import { measureScript } from "./script.ts";

const PHONE = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const FULL_HD = { viewport: { width: 1920, height: 1080 } };

/** Short steps of the line, so that the bout outlasts the measurement and the lawn fills with posts. */
const LONG_BOUT = { POST_STEP: 0.5 };

interface Reading {
  measured: string;
  quality?: string | undefined;
  /** Left out where there is no target. */
  isMet?: boolean;
  figures: object;
}

interface Row {
  label: string;
  target: string;
  rules: HouseRules;
  measure(rig: Rig): Promise<Reading>;
}

const percent = (share: number) => `${(share * 100).toFixed(0)}%`;

/** `least` is a share of the bare canvas's rate, or with a slowdown a number of frames a second. */
const rateRow = (label: string, screen: BrowserContextOptions, least: number, slowdown = 1): Row => ({
  label,
  target: slowdown > 1 ? `${least} frames a second` : `${percent(least)} of the bare canvas`,
  rules: LONG_BOUT,
  async measure(rig) {
    const { quality, ...figures } = await measureRate(rig, screen, slowdown);
    const [game, bare] = [figures.game.framesPerSecond, figures.bare.framesPerSecond];
    const measured = `${game.toFixed(1)} a second, ${percent(game / bare)} of a bare ${bare.toFixed(1)}`;
    return { measured, quality, isMet: (slowdown > 1 ? game : game / bare) >= least, figures };
  },
});

export const ROWS: Record<string, Row> = {
  "720p": rateRow("1280 × 720", DESKTOP, 0.9),
  phone: rateRow("844 × 390 at 3×", PHONE, 0.9),
  "1080p": rateRow("1920 × 1080", FULL_HD, 0.75),
  slowed: rateRow("1280 × 720, processor slowed 4 times", DESKTOP, 30, 4),
  script: {
    label: "Script time a frame, 99th percentile",
    target: "4 ms",
    rules: LONG_BOUT,
    async measure(rig) {
      const { quality, ...figures } = await measureScript(rig);
      const { p99, median } = figures.cpuMs;
      return {
        measured: `${p99.toFixed(1)} ms (median ${median.toFixed(1)})`,
        quality,
        isMet: p99 <= 4,
        figures,
      };
    },
  },
  stall: {
    label: "Longest stall, first click to result",
    target: "100 ms",
    rules: { LINE_LIMIT: 4 },
    async measure(rig) {
      const { quality, longestMs } = await measureStall(rig);
      return {
        measured: `${longestMs.toFixed(0)} ms`,
        quality,
        isMet: longestMs <= 100,
        figures: { longestMs },
      };
    },
  },
  memory: {
    label: "Canvas memory at 844 × 390 and 3×",
    target: "30 MB",
    rules: LONG_BOUT,
    async measure(rig) {
      const { quality, ...figures } = await measureMemory(rig, PHONE);
      const measured = `${(figures.leastBytes / 1e6).toFixed(1)} to ${(figures.peakBytes / 1e6).toFixed(1)} MB`;
      return { measured, quality, isMet: figures.peakBytes <= 30e6, figures };
    },
  },
  menu: {
    label: "The front page's share of one core",
    target: "",
    rules: {},
    async measure(rig) {
      const figures = await measureMenu(rig);
      return { measured: `${percent(figures.lively)}, and ${percent(figures.resting)} at rest`, figures };
    },
  },
};
