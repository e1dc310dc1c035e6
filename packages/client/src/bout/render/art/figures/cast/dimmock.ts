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

const SKIN = 0xf0b890;
const GINGER = 0xd2782e;
const STRAW = 0xe6c474;
const SHIRT = 0xf6edd4;
const CORDUROY = 0x8a5a36;
const BOOT = 0x54402f;
const TIN = 0x8fb09a;

/** Woken from a deckchair: a wilting straw hat, a beard, a waistcoat under strain, string at the knees and a watering can. */
export const dimmock = (colour: Rgb): Character => ({
  guard: posed({
    hipX: -1,
    hipY: 76,
    lean: -0.05,
    nod: 0.2,
    handX: 46,
    handY: -20,
    aim: 0.26,
    offX: -27,
    offY: -42,
    offElbow: 0.7,
    frontX: 26,
    backX: -28,
    hatTilt: 0.04,
  }),
  gloat: posed(
    {
      lean: -0.2,
      nod: -0.4,
      handX: 36,
      handY: 44,
      aim: 1.1,
      offX: -42,
      offY: 40,
      offElbow: -1,
      hatTilt: -0.15,
    },
    AT_EASE,
  ),
  features: {
    brows: darker(GINGER, 0.15),
    browWidth: 3,
    droop: 0.52,
    mildness: 2.2,
    behind: [
      solid(GINGER, spots(5.5, -17, -6, -19, 1, -16, 8), 1.1),
      flesh(SKIN, "M-17 -5C-18 -26 18 -26 19 -5C22 6 20 20 4 21C-10 21 -17 12 -17 -5Z"),
      solid(
        GINGER,
        "M-13 2Q-8 11 -1 9Q8 4 19.5 7C26 14 24 25 17 30Q14 28 12 33Q7 30 3 33Q0 28 -5 29C-14 24 -17 12 -13 2Z",
        1.3,
      ),
      patch(SKIN, oval(8, 12.5, 8.2, 5)),
      line(darker(GINGER), 0.9, "M-8 15Q-7 21 -3 24M4 22L4.5 27M12 22L11.5 27M19 17Q19 22 17 25"),
      ...ear(flushed(SKIN, 0.15)),
      cheek(SKIN, 0.42),
    ],
    before: [
      patch(GINGER, "M12 5C5 4 0 7 -1.5 12Q5 9 12 9Q18 9 22 12C22 7 18 4.5 12 5Z", 0.7),
      patch(flushed(SKIN, 0.4), oval(14, 3.8, 6.2, 4.8), 1),
      patch(CREAM, oval(15.5, 2, 1.6, 1)),
    ],
  },
  hat: [
    solid(STRAW, "M-19 -16C-21 -29 -16 -38 -8 -38Q-3 -34.5 2 -38C11 -39 16 -30 17 -19Z"),
    patch(colour, "M-19.5 -24Q-2 -29 15.8 -26.5L17 -19L-19 -15Z"),
    solid(
      STRAW,
      "M-37 3C-36 -13 -20 -21 0 -22C16 -23 32 -20 38 -7L33 -9.5L32 -6L27 -11.5C14 -16 -8 -16 -22 -8L-25 -2L-28 -4.5L-31 2L-33 -1Z",
    ),
    line(darker(STRAW, 0.25), 0.8, "M-31 -6Q-18 -18 2 -18.8Q20 -19 30 -14M-14 -33L-13 -28M8 -34L10 -30"),
    line(0x4f8f4c, 1.4, "M-12 -22Q-17 -44 -27 -39"),
    solid(0xffffff, spots(2.6, -28, -41, -24.5, -37.5, -26, -33, -31, -33.5, -32, -38), 0.8),
    patch(BRASS, oval(-28.3, -36.6, 2.1)),
  ],
  brim: 36,
  hatLoose: 1,
  trunk: [
    solid(CORDUROY, "M-22 -10L26 -10Q26 5 16 9Q0 13 -17 8Q-23 1 -22 -10Z"),
    solid(
      SHIRT,
      "M-6 -54C-19 -53 -23 -43 -22 -30L-22 -6Q4 5 27 -5C35 -17 28 -32 20 -40C18 -48 14 -53 8 -54Z",
    ),
    solid(
      colour,
      "M-7 -54C-19 -53 -23 -43 -22 -30L-22 -9Q-4 -4 12 -3L20 -13L28 -7C34 -18 28 -32 20 -41L15 -51L15 -29Q3 -38 -1 -53Z",
      1.4,
    ),
    line(INK, 1.1, "M15 -29Q20 -22 20 -13"),
    patch(BRASS, spots(1.7, 14, -25, 16.5, -17), 0.5),
    patch(0xe0a64a, "M-14 -22L-3 -23L-2 -12L-13 -11Z", 0.7),
    line(INK, 0.7, "M-11 -24L-11 -20M-6 -24.5L-6 -20.5M-4 -17L0 -17.3M-15.5 -16L-11.5 -16.3"),
    line(paler(colour, 0.45), 1, "M3 -18Q9 -10 16 -16"),
  ],
  arm: [
    garment(SKIN, [1, 5.6], [2, 4]),
    garment(SHIRT, [0, 7.6], [1, 6.8], [1.3, 6.6]),
    garment(paler(colour, 0.55), [1.22, 7.2], [1.42, 7]),
  ],
  leg: [
    garment(CORDUROY, [0, 11.5], [1, 9], [1.25, 6.6], [1.6, 8], [1.88, 8.4]),
    garment(STRAW, [1.22, 7], [1.27, 7]),
  ],
  shoe: [
    solid(BOOT, "M-6.5 -3L5 -3Q7 0 11 -1C19 -3 23 3 21 8L-7 8Z"),
    line(paler(BOOT, 0.35), 1.6, "M-6 7.2L20 7.2"),
    line(STRAW, 0.9, "M3 -1L7 2M6 -1L3 2Q-2 7 -4 3"),
  ],
  fist: fist(SKIN),
  prop: [
    line(INK, 4, "M-7 10C-9 -4 9 -4 7 10"),
    line(TIN, 1.8, "M-7 10C-9 -4 9 -4 7 10"),
    solid(TIN, "M-9 26L-23 11L-21 9L-8 19ZM-28 11L-21 4L-19 9.5L-23 13Z", 1.2),
    solid(TIN, "M-9 9Q0 7 9 9L11 29Q0 32 -11 29Z", 1.4),
    line(darker(TIN), 0.9, "M-9 14Q0 16 9 14M-10 24Q0 26 10 24"),
    patch(0xbfe6fa, oval(-29, 17, 1.2, 2) + oval(-28, 25, 1.2, 2), 0.4),
  ],
  streamers: [
    {
      on: "trunk",
      x: -19,
      y: -4,
      length: 28,
      hang: [2.4, 1.7],
      loose: 0.8,
      widths: [2.5, 4, 5, 6, 6.2, 4.5, 1],
      colour: paler(colour, 0.2),
      bands: CREAM,
    },
  ],
  hilt: 0xa8734a,
});
