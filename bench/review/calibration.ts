import { SEATS, TICK_RATE } from "@hedgerow/shared/duel";
import { chanceAt, chanceCurve, chanceFor } from "@hedgerow/shared/review";
import { recordBout } from "../../testkit/blunders.ts";
import { fixtures } from "./fixtures.ts";

const BANDS = 10;

/**
 * Reads the chart at every second of every bout, for both fencers, and sorts the readings into bands of ten points.
 * The result itself is never a reading.
 */
export function measureCalibration(bouts: number, seed: number) {
  const bands = Array.from({ length: BANDS }, () => ({ readings: 0, said: 0, won: 0 }));
  let squaredError = 0;
  let played = 0;
  for (const fixture of fixtures(seed)) {
    if (played++ === bouts) break;
    const recording = recordBout(fixture);
    if (!recording.winner) continue;
    const curve = chanceCurve(recording);
    for (let tick = 0; tick < recording.ticks; tick += TICK_RATE)
      for (const seat of SEATS) {
        const said = chanceFor(seat, chanceAt(curve, tick));
        const won = Number(recording.winner === seat);
        const band = bands[Math.min(BANDS - 1, Math.floor(said * BANDS))];
        if (band)
          Object.assign(band, { readings: band.readings + 1, said: band.said + said, won: band.won + won });
        squaredError += (said - won) ** 2;
      }
  }
  const rows = bands
    .map(({ readings, said, won }, at) => ({
      from: at / BANDS,
      readings,
      said: said / readings,
      won: won / readings,
    }))
    .filter(({ readings }) => readings > 0);
  return {
    bouts,
    bands: rows,
    worstGap: Math.max(...rows.map(({ said, won }) => Math.abs(said - won))),
    /** The mean squared error. Always saying a half scores 0.25. */
    brier: squaredError / rows.reduce((sum, { readings }) => sum + readings, 0),
  };
}
