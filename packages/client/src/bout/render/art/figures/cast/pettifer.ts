import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid, spots } from "../piece.ts";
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
  paler,
} from "./character.ts";

const SKIN = 0xf6c4ac;
const WHISKERS = 0xf4f2ee;
const WOOL = 0xdba43c;

const SLIPPER = 0x8c3a3a;

/** Retired, wrapped up against a draught, standing well back, and not about to put his tea down. */
export const pettifer = (colour: Rgb): Character => ({
  guard: posed({
    hipX: -5,
    hipY: 74,
    lean: -0.1,
    nod: 0.1,
    handX: 53,
    handY: -10,
    aim: 0.3,
    offX: -40,
    offY: 4,
    frontX: 27,
    backX: -30,
  }),
  gloat: posed({ lean: -0.1, nod: -0.12, handX: 20, handY: -54, offX: 50, offY: 5, offElbow: 0.9 }, AT_EASE),
  features: {
    brows: 0x8f8a90,
    browWidth: 3.4,
    droop: 0,
    behind: [
      flesh(SKIN, "M-17 -4C-18 -27 18 -27 18.5 -5C22 6 20 20 4 20.5C-10 21 -17 12 -17 -4Z"),
      solid(WHISKERS, spots(4.8, -17, -7, -20, -1, -17.5, 5, -12, -6), 1.1),
      ...ear(flushed(SKIN, 0.15)),
      cheek(SKIN),
    ],
    before: [
      line(0x6b4a2a, 1.3, `${oval(1, -1.5, 6.6)}${oval(14.8, -1.5, 5.6, 6.4)}M-5.6 -2.5L-11 -2`),
      solid(
        WHISKERS,
        "M12 4.5C4 3 -1 8 -2 14Q1 13 2.5 11.5Q5 13.5 7.5 11Q10 12.5 12.5 10.5Q15 13 17.5 11Q20 13.5 23.5 13C23 7 19 3.5 12 4.5Z",
        1,
      ),
      patch(flushed(SKIN, 0.42), oval(13.5, 4, 5.4, 4.2), 1),
      patch(CREAM, oval(14.8, 2.5, 1.5, 1)),
    ],
  },
  hat: [
    solid(CREAM, spots(4.4, -9, -47, -3.5, -46, -11, -42, -2.5, -41.5, -7, -41), 1.4),
    solid(colour, "M-19 -16C-21 -32 -13 -40 -4 -40C8 -40 17 -32 17.5 -20Z"),
    line(CREAM, 1.5, "M-17.5 -26L-13 -31L-9 -27L-4.5 -32.5L0 -28.5L4.5 -33L8.5 -28.5L12 -31.5"),
    solid(
      darker(colour, 0.18),
      "M-21.5 -18Q-2 -26 19 -23Q21.5 -19 19.5 -15.5Q-2 -18 -20 -9.5Q-23.5 -13 -21.5 -18Z",
      1.4,
    ),
    line(
      darker(colour, 0.45),
      0.8,
      "M-16 -18.5L-15 -13M-10 -20.5L-9 -15M-4 -21.5L-3.3 -16.3M2 -22.3L2.4 -17M8 -22.6L8.2 -17.3M14 -22.4L14 -17.2",
    ),
  ],
  brim: 21,
  hatLoose: 1,
  trunk: [
    solid(
      WOOL,
      "M-6 -54C-20 -53 -24 -42 -23 -28C-23 -16 -23 -6 -20 5Q2 13 21 3C29 -10 25 -26 19 -37C17 -46 14 -52 8 -54Z",
    ),
    patch(darker(WOOL, 0.16), "M-21.2 -1Q2 7 23.4 -3L21 3Q2 13 -20 5Z"),
    line(paler(WOOL, 0.5), 1.3, "M-22 -27L-17 -32L-12 -26L-7 -31L-2 -25L3 -30L8 -24L13 -29L18 -24L22 -28"),
    patch(CREAM, "M0 -52L12 -52Q15 -42 12.5 -33Q4 -40 0 -52Z", 0.8),
    line(INK, 1.1, "M12.5 -33Q18 -16 13 7M-13 -16L-12 -6Q-6 -4 -1 -6L-1 -15Z"),
    patch(0x6b4226, spots(1.8, 11, -26, 12.3, -17.5, 12, -9, 10.5, -0.5)),
    solid(colour, "M5 -50L14 -50Q19 -38 19.5 -27L10 -26Q10 -38 5 -50Z", 1.2),
    solid(colour, "M-13 -59Q2 -54 14 -59Q19 -52 14 -46Q0 -41 -15 -48Q-17 -54 -13 -59Z", 1.4),
    line(paler(colour, 0.7), 1.8, "M-8 -55.5L-9 -47M0 -54.5L0 -45.5M8 -55L9 -46M11 -31L18 -32"),
  ],
  arm: [
    garment(darker(WOOL, 0.16), [1.6, 4.6], [1.88, 4.2]),
    garment(WOOL, [0, 7], [1, 6], [1.5, 6.2], [1.72, 5.2]),
  ],
  leg: [
    garment(SKIN, [0.5, 4], [1, 4.9], [1.3, 3.6]),
    garment(colour, [1.26, 4.8], [1.5, 4.8], [2, 3.4]),
    garment(CREAM, [1.24, 5.2], [1.35, 5.2]),
    garment(0xa39068, [0, 11], [0.74, 10]),
  ],
  shoe: [
    solid(SLIPPER, "M-6 1Q0 3 4 -1C12 -2 19 2 19 8L-6.5 8Z"),
    line(BRASS, 0.8, "M8 -0.5L7 7M13 1L12.5 7M-5 4.5L17 4"),
    patch(CREAM, oval(5, -1, 3), 0.9),
  ],
  fist: fist(SKIN),
  prop: [
    line(0xffffff, 1.2, "M-3 -24Q-6 -28 -3 -31Q0 -34 -3 -38M2 -24Q0 -27 2.5 -30"),
    line(INK, 1.6, "M-7 -18C-15 -19 -14 -11 -6 -11.5"),
    solid(
      0xffffff,
      "M-8 -20L8 -20C8 -12 5 -8.5 0 -8.5C-5 -8.5 -8 -12 -8 -20ZM-12 -8.5L12 -8.5Q0 -2 -12 -8.5Z",
      1.2,
    ),
    line(colour, 1.8, "M-6.5 -16.5L6.5 -16.5"),
  ],
  streamers: [
    {
      on: "trunk",
      x: -11,
      y: -53,
      length: 56,
      hang: [2.7, 1.75],
      loose: 0.9,
      widths: [4.5, 5.2, 5.6, 5.6, 5.8, 5.8, 6],
      colour,
      bands: paler(colour, 0.7),
    },
  ],
  hilt: 0xcfd6de,
});
