import { SEATS, type Seat } from "@hedgerow/shared/duel";
import {
  GOOD_SECONDS,
  percent,
  type Spread,
  STALL_SECONDS,
  STROKE_KINDS,
  type Summary,
  share,
  withInterval,
} from "@hedgerow/shared/lab";
import { plural } from "@hedgerow/shared/text";
import { textTable } from "../table.ts";

/** What `hedgerow simulate --json` prints. Keys may be added within a version, but never changed. */
export interface Report extends Summary {
  version: 1;
  /** A name, or the path given for a bot's file. */
  player: string;
  rival: string;
  /** How late a bot's file saw the bout; null if there was none. */
  reactionMs: number | null;
  seed: number;
  /** The path given; null for the stock tuning. */
  tuning: string | null;
  /** The only figure that the seed does not fix. */
  timesRealTime: number;
}

export const seatName = (report: Report, seat: Seat): string =>
  `${report[seat]} (${seat === "player" ? "left" : "right"})`;

export const subtitleOf = ({ bouts, seed, tuning, reactionMs }: Report): string =>
  `${plural(bouts, "bout")}, seed ${seed}, ${tuning === null ? "stock tuning" : `tuning ${tuning}`}` +
  (reactionMs === null ? "" : `, files see ${reactionMs} ms late`);

const spread = ({ median, p10, p90, least, most }: Spread): string =>
  `median ${median.toFixed(0)}; 80% from ${p10.toFixed(0)} to ${p90.toFixed(0)}; all from ${least.toFixed(0)} to ${most.toFixed(0)}`;

export function headlines(report: Report): [label: string, figure: string][] {
  const rows = SEATS.map((seat): [string, string] => [
    `${seatName(report, seat)} wins`,
    withInterval(report.wins[seat]),
  ]);
  if (report.stalled > 0)
    rows.push(["Stalled", `${report.stalled}, given up after ${STALL_SECONDS} s without a touch`]);
  if (report.stalled === report.bouts) return rows;
  return [
    ...rows,
    ["Touches", spread(report.touches)],
    ["Seconds", spread(report.seconds)],
    [`Lasting ${GOOD_SECONDS.low} to ${GOOD_SECONDS.high} s`, withInterval(report.goodLength)],
    ["Comebacks from half-way", withInterval(report.comebacks)],
  ];
}

function strokeRows(report: Report, seat: Seat): string[][] {
  const strokes = report.strokes[seat];
  const touches = STROKE_KINDS.reduce((sum, kind) => sum + (kind === "parry" ? 0 : strokes[kind].scored), 0);
  const rows = STROKE_KINDS.map((kind) => {
    const { thrown, scored, parried, missed, clashed } = strokes[kind];
    const ofThrown = (count: number) => (thrown === 0 ? "-" : percent(share(count, thrown), 0));
    const start = [`  ${kind}`, (thrown / report.bouts).toFixed(1), ofThrown(scored)];
    if (kind === "parry") return start;
    return [...start, ...[parried, missed, clashed].map(ofThrown), percent(share(scored, touches), 0)];
  });
  return [
    [seatName(report, seat), "per bout", "yield", "parried", "missed", "clashed", "of touches"],
    ...rows,
  ];
}

export function describeReport(report: Report): string {
  const strokes = [...strokeRows(report, "player"), [], ...strokeRows(report, "rival")];
  return [
    `${report.player} against ${report.rival}: ${subtitleOf(report)}`,
    textTable(headlines(report)),
    textTable(strokes, ["left", "right", "right", "right", "right", "right", "right"]),
    "Every figure is from bots, and none from people.\n" +
      "Ranges in brackets are 95% intervals. Yield is touches, or for a parry blades stopped, per stroke thrown.\n" +
      `Simulated at ${report.timesRealTime.toLocaleString("en")} times real time.`,
  ].join("\n\n");
}
