import type { Tuning } from "@hedgerow/shared/bots";
import { type Contestant, playSeries, REGULAR, withInterval } from "@hedgerow/shared/lab";
import type { Row } from "./targets.ts";

const RIVALS = {
  "`regular`": "regular",
  Pettifer: "pettifer",
  Wickham: "wickham",
  Ashcombe: "ashcombe",
} satisfies Record<string, Contestant>;
/** About two touches. */
const LEAD_METRES = 2;
/** Of the bout, from level ground; and of its last seconds, with the lead. */
const SECONDS_LEFT = [null, 30, 10, 5];

/** Whether `regular` wins more by backing away whenever it leads than by fencing on, beyond the two 95% intervals. */
export function runningRows(stock: Tuning, seed: number, bouts: number): Row[] {
  return Object.entries(RIVALS).flatMap(([name, rival]) =>
    SECONDS_LEFT.map((seconds) => {
      const tuning = seconds ? { ...stock, BOUT_TIME: seconds, START_LINE: LEAD_METRES } : stock;
      const winsOf = (runsWhenAhead: boolean) =>
        playSeries({ player: { ...REGULAR, runsWhenAhead }, rival, seed, tuning }, bouts).summary().wins
          .player;
      const [fencing, running] = [winsOf(false), winsOf(true)];
      return {
        figure: `Running from ${name}, ${seconds ? `ahead with ${seconds} s left` : "whenever ahead"}`,
        target: `no clear gain on ${withInterval(fencing)}`,
        measured: withInterval(running),
        value: running.rate,
        met: running.low <= fencing.high,
      };
    }),
  );
}
