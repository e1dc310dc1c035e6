import type { Rgb } from "../../palette.ts";
import { flesh, line, oval, patch, solid, spots } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import {
  BRASS,
  type Character,
  CREAM,
  cheek,
  darker,
  fist,
  flushed,
  garment,
  neck,
  nose,
} from "./character.ts";

const SKIN = 0xf7c9a3;
const HAIR = 0x8a3f24;
const GLOVE = 0xf8cf3a;
const SHOE = 0x5b3226;

/** The householder on the left, called away from her baking: headscarf, apron, rubber gloves and wooden spoon. */
export const baker = (colour: Rgb): Character => ({
  guard: posed({}),
  gloat: posed(
    { lean: -0.1, nod: -0.25, handX: 34, handY: -6, aim: 1.15, offX: -34, offY: 44, offElbow: -1 },
    AT_EASE,
  ),
  features: {
    brows: darker(HAIR, 0.35),
    browWidth: 1.7,
    droop: 0,
    behind: [
      solid(HAIR, spots(7.5, -17, -3, -18, 7, -12, 14)),
      flesh(SKIN, "M-16 -6C-16 -24 19 -24 19 -4C19 1 21 5 19.5 10C17 18 9 21 2 20.5C-9 20 -16 11 -16 -6Z"),
      solid(HAIR, spots(5.4, -14, -7, -14.5, 1), 1),
      line(darker(HAIR), 1, "M-21 5Q-18 10 -14.5 8M-16 -1Q-13 -2 -12.5 2"),
      cheek(SKIN, 0.45),
      patch(CREAM, oval(-11, 9.5, 2.2), 0.7),
    ],
    before: nose(flushed(SKIN, 0.18), "M10.5 2.5C15 0.5 19 3 17 6C15.5 8 12 7.5 10.5 7"),
  },
  hat: [
    solid(
      colour,
      "M5 -25C-6 -27 -12 -35 -11 -43C-1 -42 6 -34 5 -25ZM6 -25C7 -35 14 -42 24 -42C24 -33 16 -26 6 -25Z",
    ),
    solid(HAIR, spots(5.2, 16, -16.5, 9, -18, 1.5, -17.5), 1.2),
    solid(colour, "M-21 2C-29 -14 -16 -29 2 -28C10 -28 16 -25 18 -20C6 -25 -12 -19 -21 2Z"),
    solid(colour, oval(5.5, -26, 4.4, 3.8), 1.2),
    patch(CREAM, spots(1.5, -20, -9, -16, -17, -9, -21, -3, -25, -5, -36, 0, -31, 13, -32, 18, -37)),
  ],
  brim: 22,
  hatLoose: 0.08,
  trunk: [
    neck(SKIN),
    solid(
      colour,
      "M-6 -53C-17 -52 -20 -44 -18 -34C-17 -26 -14 -19 -14 -9L14 -9C14 -16 16 -20 19 -26C24 -36 18 -50 8 -53Z",
    ),
    solid(CREAM, "M-5 -37Q7 -35 19.5 -38C21.5 -29 15 -22 14 -11L-4 -11Z", 1),
    line(CREAM, 2.6, "M-4 -37L-9 -51M17.5 -38L11 -51"),
    patch(colour, "M7.5 -21C0 -26 2 -32 5.5 -31Q7 -30.5 7.5 -29Q8.5 -31 10.5 -31C14 -30.5 13.5 -25 7.5 -21Z"),
    patch(CREAM, "M2 -50C-1 -43 -9 -46 -8 -53ZM2 -50C5 -43 12 -46 10 -53Z", 1),
    solid(CREAM, "M-15 -14Q0 -12 15 -14L15.5 -8Q0 -6 -15.5 -8Z", 1.2),
    solid(CREAM, "M-16 -11C-21 -23 -31 -20 -28 -13Q-24 -9 -16 -11Z", 1.3),
  ],
  arm: [
    garment(SKIN, [0, 5.4], [1, 4.6], [2, 3.6]),
    garment(GLOVE, [1.3, 6.4], [1.6, 4.6], [2, 4]),
    garment(colour, [0, 7.4], [0.35, 8.4], [0.58, 6.4]),
    garment(CREAM, [0.55, 6.4], [0.66, 6.4]),
  ],
  leg: [garment(0xe8b48e, [0, 8], [1, 6], [1.35, 6.4], [2, 3.5]), garment(CREAM, [1.78, 5], [2, 4.4])],
  shoe: [solid(SHOE, "M-5.5 -1Q0 3 5 0C10 1 17 3 17 8L3 8L0 6L0 8L-6 8Z"), patch(BRASS, oval(6, 2.5, 1.7))],
  fist: fist(GLOVE),
  prop: [
    solid(0xd9a566, `M-1.4 9L-1.4 -17L1.4 -17L1.4 9Z${oval(0, -23, 5, 7.5)}`, 1.3),
    patch(0xb98246, oval(0, -23, 2.8, 4.8)),
  ],
  skirt: { colour, hem: CREAM, apron: CREAM },
  streamers: [
    {
      on: "trunk",
      x: -15,
      y: -11,
      length: 44,
      hang: [2.75, 1.9],
      loose: 1.1,
      widths: [1.5, 2, 2.6, 3, 3.4, 3.8, 3.8],
      colour: CREAM,
    },
    {
      on: "trunk",
      x: -15,
      y: -10,
      length: 34,
      hang: [2.35, 1.75],
      loose: 0.8,
      widths: [1.5, 2, 2.4, 2.8, 3, 3.4, 3.4],
      colour: CREAM,
    },
  ],
  hilt: BRASS,
});
