import type { NeighbourKey } from "@hedgerow/shared/bots";
import { ASHCOMBE } from "./ashcombe.ts";

import { COTTAGE } from "./cottage.ts";
import { countryPieces } from "./country.ts";
import { DIMMOCK } from "./dimmock.ts";
import { tussock } from "./flowers.ts";
import { FRIEND } from "./friend.ts";
import { GATE, GATE_HALF } from "./gate.ts";
import { AFTERNOON, DUSK, FROST, HAZE, type Hour, MIDSUMMER, MOONLIGHT, MORNING, NOON } from "./hours.ts";
import { LOVEDAY } from "./loveday.ts";
import { MARCHBANK } from "./marchbank.ts";
import { PETTIFER } from "./pettifer.ts";
import type { Piece } from "./piece.ts";
import { DEPTH, HOUSE_X, type Plot, RUN } from "./plot.ts";
import { skyPieces } from "./sky.ts";
import { dapple, shafts } from "./sunlight.ts";
import { THORNE } from "./thorne.ts";
import { WICKHAM } from "./wickham.ts";

export type GardenKey = NeighbourKey | "friends";

export interface Garden {
  hour: Hour;
  player: Plot;
  rival: Plot;
}

export const GARDENS: Record<GardenKey, Garden> = {
  dimmock: { hour: HAZE, player: COTTAGE, rival: DIMMOCK },
  pettifer: { hour: MORNING, player: COTTAGE, rival: PETTIFER },
  loveday: { hour: MIDSUMMER, player: COTTAGE, rival: LOVEDAY },
  marchbank: { hour: FROST, player: COTTAGE, rival: MARCHBANK },
  wickham: { hour: AFTERNOON, player: COTTAGE, rival: WICKHAM },
  ashcombe: { hour: DUSK, player: COTTAGE, rival: ASHCOMBE },
  thorne: { hour: MOONLIGHT, player: COTTAGE, rival: THORNE },
  friends: { hour: NOON, player: COTTAGE, rival: FRIEND },
};

/** From a hedge's face, which the line must reach, to its middle. */
const HEDGE_HALF = 0.62;

const HEDGE_SLICES = 20;

/** A hedge runs away from the eye, so it is a row of slices, each on a plane of its own. */
function hedgePieces(plot: Plot, side: -1 | 1): Piece[] {
  return Array.from({ length: HEDGE_SLICES + 1 }, (_, slice) => {
    const finial = slice === HEDGE_SLICES ? plot.finial : undefined;
    return {
      box: [-0.9, finial ? -3.4 : -2.05, 0.9, 0.2],
      depth: DEPTH.border * (DEPTH.hedgeEnd / DEPTH.border) ** (slice / HEDGE_SLICES),
      anchor: side,
      places: [{ x: side * HEDGE_HALF }],
      paint(b) {
        finial?.(b);
        plot.hedge(b);
        for (const x of [-0.62, -0.4, 0.4, 0.62]) tussock(b, x, 0.08, 0.24, 0x4f8f4c, -0.3);
      },
    };
  });
}

/** Dark leaves and a few flowers along the bottom edge, low enough to clear the fencers' feet. */
function foreground(plot: Plot, side: -1 | 1, xs: number[]): Piece {
  return {
    box: [-1.5, -0.8, 1.5, 0.12],
    depth: 1.5,
    size: 1.15,
    anchor: "foot",
    sway: 0.012,
    paint(b) {
      for (let x = -0.95; x < 1; x += b.between(0.12, 0.26))
        b.at(0, x * x * 0.2, 1, () => plot.foreground(b, x));
      for (let x = -1.25; x < 1.3; x += 0.2) tussock(b, x, 0.12, 0.58 - x * x * 0.2, 0x3a7850, -0.45);
      for (const lit of [-0.55, -0.2, 0.15])
        b.fill(b.tone(0x3a7850, lit), () => {
          for (let leaf = 0; leaf < 26; leaf++) {
            const x = b.about(1.2);
            b.traceLeaf(
              x,
              0.1 - b.between(0, 0.16) * (1.3 - Math.abs(x)),
              b.between(0.12, 0.22),
              -1.57 + b.about(1.2),
              0.5,
            );
          }
        });
    },
    places: xs.map((x) => ({ x: x * side })),
  };
}

function plotPieces(plot: Plot, side: -1 | 1): Piece[] {
  const runs = (from: number) =>
    [0, 1, 2, 3, 4, 5].map((run) => ({ x: side * (from + run * RUN) - (side < 0 ? RUN : 0) }));
  return [
    {
      box: [-7.5, -10.5, 7.5, 0.8],
      depth: DEPTH.house,
      paint(b) {
        plot.house(b);
        dapple(b, side);
      },
      places: [{ x: side * HOUSE_X }],
    },
    { box: [-0.2, -2, RUN + 0.2, 0.65], depth: DEPTH.wall, paint: plot.wall, places: runs(GATE_HALF) },
    { box: [-0.8, -1.75, RUN + 0.8, 0.2], depth: DEPTH.border - 0.002, paint: plot.border, places: runs(0) },
    ...plot.pieces,
    ...hedgePieces(plot, side),
    foreground(plot, side, [4.3, 12.6]),
    foreground(plot, side, [6.2, 9.9, 16.5]),
  ];
}

/** Everything in a garden that does not depend on the bout. */
export function piecesOf({ hour, player, rival }: Garden): Piece[] {
  return [
    ...skyPieces(hour),
    ...countryPieces(hour),
    ...GATE,
    shafts(hour),
    ...plotPieces(player, -1),
    ...plotPieces(rival, 1),
  ];
}
