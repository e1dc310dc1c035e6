import { type Exchange, otherSeat, type Seat, type Simulation, TICK_RATE } from "@hedgerow/shared/duel";
import type { Replay } from "@hedgerow/shared/replay";

/** Spells out what a terminal would obey: controls, line breaks and changes of direction. Valid inside JSON. */
export const printable = (text: string): string =>
  text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

function nameOf(replay: Replay, seat: Seat): string {
  const { name, neighbour } = replay[seat];
  if (neighbour) return neighbour.charAt(0).toUpperCase() + neighbour.slice(1);
  return printable(name.normalize()) || `The ${seat}`;
}

const seconds = (ticks: number): string => `${(ticks / TICK_RATE).toFixed(2)} s`;

function rowOf(exchange: Exchange): string[] {
  const { tick, seat, action, riposte, into, intoPhase, opening, gap, verdict, line } = exchange;
  return [
    String(tick),
    seconds(tick),
    seat,
    riposte ? `${action} riposte` : action,
    `${into} ${opening ? "opening" : intoPhase}`.trim(),
    `${gap.toFixed(2)} m`,
    verdict,
    verdict === "TOUCH" ? `${line < 0 ? "" : "+"}${line.toFixed(2)} m` : "",
  ];
}

/** Fixed widths, since `textTable` takes seconds over a long bout. A negative width is right-aligned. */
const COLUMNS = { tick: -6, time: -9, by: 6, attack: 14, into: 14, gap: -7, verdict: 7, line: -8 };

const lineOf = (cells: string[]): string =>
  Object.values(COLUMNS)
    .map((width, at) => (width < 0 ? cells[at]?.padStart(-width) : cells[at]?.padEnd(width)))
    .join("  ")
    .trimEnd();

export function describeBout(replay: Replay, ending: Simulation): string {
  const { winner, recording } = replay;
  const how = recording.forfeit ? " by forfeit" : "";
  const score = `${replay[winner].touches} to ${replay[otherSeat(winner)].touches} in touches`;
  return [
    `player  ${nameOf(replay, "player")}`,
    `rival   ${nameOf(replay, "rival")}`,
    `played  ${replay.playedAt}`,
    "",
    lineOf(Object.keys(COLUMNS)),
    ...ending.exchanges.map((exchange) => lineOf(rowOf(exchange))),
    "",
    `${nameOf(replay, winner)} won${how}, ${score}, after ${seconds(recording.ticks)}.`,
    `Verified: ${recording.ticks} ticks played again to checksum ${recording.checksum}.`,
  ].join("\n");
}

export function summariseBout({ recording, ...result }: Replay, { exchanges }: Simulation): string {
  const { forfeit, ticks, checksum } = recording;
  return printable(JSON.stringify({ ...result, forfeit, ticks, checksum, exchanges }));
}
