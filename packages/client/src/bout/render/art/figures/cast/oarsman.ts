import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import {
  BRASS,
  type Character,
  CREAM,
  cheek,
  darker,
  ear,
  fist,
  flushed,
  garment,
  neck,
  nose,
  paler,
} from "./character.ts";

const SKIN = 0xd9a071;
const HAIR = 0x35262a;
const STRAW = 0xf2d27e;
const FLANNEL = 0xf6edd4;

/** The householder on the right, dressed for the river: boater, striped blazer, college scarf and the morning paper. */
export const oarsman = (colour: Rgb): Character => ({
  guard: posed({ hipY: 77, lean: 0.02, nod: -0.04, offX: -36, offY: 22 }),
  gloat: posed(
    { lean: 0.1, nod: 0.1, offX: -14, offY: 56, offElbow: -1, hatX: -7, hatY: 14, hatTilt: -0.35 },
    AT_EASE,
  ),
  features: {
    brows: HAIR,
    browWidth: 2.4,
    droop: 0.1,
    behind: [
      flesh(SKIN, "M-17 -6C-17 -25 18.5 -25 18.5 -6L19 12C19 21 12 23 5 22.5C-7 22 -17 12 -17 -6Z"),
      patch(
        HAIR,
        "M-17 6C-23 -12 -12 -23 3 -22C12 -23 22 -24 22 -18C14 -14 2 -17 -6 -14L-6 1L-10 1L-12 -3Z",
        0.8,
      ),
      ...ear(SKIN),
      cheek(SKIN, 0.25),
    ],
    before: [
      patch(
        HAIR,
        "M12 6C7 4 3 9 -1 7.5Q-3.5 6.5 -3 3C-8 8 -2 13 5 11.5Q10 10.5 12 9Q16 11.5 21 10.5C27 9 28 4 25 1.5C25 8 18 4 12 6Z",
        0.4,
      ),
      ...nose(flushed(SKIN, 0.15), "M9 -1C14 -1 22 1.5 21 5C20 7.5 13 7.5 10 6.5"),
    ],
  },
  hat: [
    solid(STRAW, "M-18 -16L-18 -33Q-1 -38 16 -35L17 -18Z"),
    patch(colour, "M-18 -25Q-1 -28.5 16.5 -27L17 -18L-18 -16Z"),
    line(CREAM, 1.5, "M-17.3 -21.8Q-1 -25 16 -23.8"),
    solid(STRAW, "M-32 -13.5C-30 -20 28 -23.5 32 -18.5C30 -14 -28 -9.5 -32 -13.5Z"),
    line(darker(STRAW, 0.25), 0.8, "M-15 -31Q-1 -34.5 13 -32.5M-26 -14.5Q0 -16 26 -18.3"),
  ],
  brim: 32,
  hatLoose: 1,
  trunk: [
    neck(SKIN),
    solid(
      colour,
      "M-6 -54C-18 -53 -22 -46 -20 -34C-18 -22 -16 -12 -20 7Q-4 11 5 6L9 0Q13 8 19 6C17 -8 19 -20 20 -32C21 -46 17 -52 8 -54Z",
    ),
    line(
      paler(colour, 0.8),
      2,
      "M-14 -48C-15 -30 -10 -16 -13.5 7M-7 -50C-7 -30 -3 -16 -6 7.5M0 -34C2 -22 3 -12 1 6M17 -34C16 -20 14 -10 15 5",
    ),
    patch(CREAM, "M-1 -53L11 -53Q14 -38 9.5 -22Q2 -36 -1 -53Z", 0.9),
    patch(darker(colour, 0.35), "M5.5 -48L9 -48L11.5 -32L9.5 -25L6 -32Z"),
    line(INK, 1.1, "M9.5 -22L9 0"),
    patch(BRASS, oval(6.5, -17, 1.8) + oval(6.5, -9, 1.8), 0.5),
    solid(CREAM, "M-10 -57Q2 -53 12 -57Q15 -52 12 -48Q0 -44 -12 -50Z", 1.3),
    line(colour, 3, "M-4 -54L-5 -49M5 -53.5L5 -48.5"),
  ],
  arm: [
    garment(CREAM, [1.7, 4.6], [1.9, 4.6]),
    { ...garment(colour, [0, 7], [1, 5.8], [1.74, 5.4]), stripe: paler(colour, 0.8) },
  ],
  leg: [
    garment(colour, [1.7, 3.8], [2, 3.6]),
    garment(FLANNEL, [0, 10], [1, 7.6], [1.8, 7.4]),
    garment(FLANNEL, [1.74, 7.8], [1.84, 7.8]),
  ],
  shoe: [
    solid(0x7a4528, "M-5.5 -1L4 -1C8 2 20 2 20 8L-6 8Z"),
    patch(CREAM, "M0 -0.5L4 -0.5Q7 1.5 11 2.3L9 6.5L1 6.5Z"),
  ],
  fist: fist(SKIN),
  prop: [
    solid(0xefe9dc, "M-3 10L-5 -24L5 -25L3 10Z", 1.3),
    line(0x77727a, 1, "M-2.5 -20L2.5 -20.5M-2 -16L2 -16.3M-2 -12.5L2 -12.7"),
  ],
  streamers: [
    {
      on: "trunk",
      x: -8,
      y: -52,
      length: 58,
      hang: [2.9, 1.85],
      loose: 1,
      widths: [3.5, 4.2, 4.6, 4.8, 5, 5, 5.2],
      colour: CREAM,
      bands: colour,
    },
  ],
  hilt: 0xcfd6de,
});
