import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid, spots } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import {
  type Character,
  CREAM,
  cheek,
  darker,
  fist,
  flushed,
  garment,
  neck,
  nose,
  paler,
} from "./character.ts";

const SKIN = 0x9c6240;
const HAIR = 0x2c2028;
const CANVAS = 0xfffaf0;
const HONEY = 0xf8c22e;
const STRIPE = 0x3a2c30;
const VEIL = 0xe4ecf0;
const COPPER = 0xd08448;

const bee = (x: number, y: number) => [
  patch(0xffffff, oval(x - 1.8, y - 4.2, 2, 2.8) + oval(x + 1.6, y - 4.4, 2, 2.8), 0.5),
  patch(HONEY, oval(x, y, 4.6, 3.2), 0.8),
  line(INK, 1.3, `M${x - 1.8} ${y - 2.6}L${x - 1.8} ${y + 2.6}M${x + 1} ${y - 2.8}L${x + 1} ${y + 2.8}`),
];

/** On her toes and leaning in: a bee hat with the veil thrown back, gauntlets, striped stockings and a lit smoker. */
export const loveday = (colour: Rgb): Character => ({
  guard: posed({
    hipX: 1,
    hipY: 77,
    lean: 0.19,
    nod: -0.14,
    handX: 43,
    handY: -9,
    aim: 0.36,
    offX: -44,
    offY: 12,
    frontX: 30,
    backX: -40,
  }),
  gloat: posed(
    {
      lean: 0.1,
      nod: -0.25,
      handX: 40,
      handY: 30,
      aim: 1,
      offX: -38,
      offY: 40,
      offElbow: -1,
      hatY: 6,
      frontX: 20,
      backX: -20,
    },
    AT_EASE,
  ),
  features: {
    brows: HAIR,
    browWidth: 1.8,
    droop: 0,
    mildness: 1,
    behind: [
      solid(HAIR, spots(7.5, -18, -7, -22, 2, -19, 11, -12, 16, 19, -7, 20, 3), 1.2),
      line(0x64525e, 1, "M-25 0Q-22 -3 -19 0M-22 11Q-19 8 -16 11"),
      flesh(SKIN, "M-15 -6C-15 -24 19 -24 19 -5C21 4 20 12 15 17.5Q10 21.5 3 20.5C-8 19 -15 10 -15 -6Z"),
      patch(HAIR, spots(5, -13, -7, -9, -14, -2, -17, 7, -18, 15, -16.5)),
      cheek(SKIN, 0.4),
      patch(HONEY, oval(-12, 9, 2.6, 3.2), 0.7),
    ],
    before: nose(flushed(SKIN, 0.14), "M10.5 2C14.5 0.5 18.5 2.5 17.5 5.5C16 8 12 7.5 10 6.8"),
  },
  hat: [
    solid(CANVAS, "M-18 -18C-19 -33 -11 -39 -1 -39C9 -39 16 -34 16 -20Z"),
    patch(colour, "M-18 -27Q-1 -31.5 15.3 -29L16 -20L-18 -18Z"),
    solid(CANVAS, "M-37 -13C-33 -22 31 -28 37 -22C33 -16 -31 -8 -37 -13Z"),
    solid(
      VEIL,
      "M-35 -12Q-24 -18 -12 -17Q0 -21 11 -20Q24 -23 35 -21Q26 -14 12 -17Q1 -12 -11 -14Q-22 -7 -35 -12Z",
      0.9,
    ),
    line(
      darker(VEIL, 0.3),
      0.6,
      "M-27 -14L-24 -11.5M-20 -15.5L-17 -12.5M-4 -17.5L-1 -15.3M3 -18.5L6 -16.3M19 -20L22 -17.6M26 -20.6L28 -18.8",
    ),
    line(INK, 0.8, "M4 -39Q5 -46 12 -46"),
    ...bee(17, -46),
  ],
  brim: 37,
  hatLoose: 0.7,
  trunk: [
    neck(SKIN),
    solid(
      colour,
      "M-6 -53C-17 -52 -20 -45 -18 -34C-17 -26 -13 -21 -13 -15C-17 -8 -22 2 -22 10Q0 17 21 9C20 0 16 -8 13 -15C15 -21 21 -27 20.5 -35C20 -46 15 -51 8 -53Z",
    ),
    line(paler(colour, 0.75), 1.8, "M-20.5 6.5Q0 13 19.5 5.5"),
    line(paler(colour, 0.75), 1.2, "M7 -46Q12 -32 7 -18"),
    solid(HONEY, "M-13.5 -19Q0 -16.5 14 -19L14 -12.5Q0 -10 -14 -12.5Z", 1.1),
    patch(CREAM, "M6 -20.5L10.5 -18L10.5 -12.5L6 -10L1.5 -12.5L1.5 -18Z", 0.8),
    patch(HONEY, "M-9 -6L-4.5 -3.5L-4.5 1.5L-9 4L-13.5 1.5L-13.5 -3.5Z", 0.7),
    solid(CANVAS, "M-9 -55Q2 -51 11 -55Q18 -47 12 -43Q6 -43 4 -49Q0 -41 -7 -43Q-13 -48 -9 -55Z", 1.2),
  ],
  arm: [
    garment(colour, [0, 7.4], [0.4, 7.6], [1, 5.6], [1.3, 5.2]),
    garment(CANVAS, [1.2, 7.2], [1.7, 4.6], [2, 4]),
    garment(HONEY, [1.16, 7.4], [1.28, 7]),
  ],
  leg: [
    garment(HONEY, [0.8, 5.6], [1, 5.4], [1.4, 5.4], [2, 3.6]),
    garment(STRIPE, [1.2, 5.2], [1.28, 5.2]),
    garment(STRIPE, [1.54, 4.7], [1.62, 4.4]),
    garment(CANVAS, [0, 9.5], [0.55, 10], [0.92, 7]),
  ],
  shoe: [
    solid(colour, "M-5 -4L4.5 -4C6 1 17 1 18 8L-6 8Z"),
    line(CANVAS, 2, "M-5 7L17 7"),
    line(CANVAS, 0.9, "M2 -1L5 -2M4 1.5L7.5 0.3"),
  ],
  fist: fist(CANVAS),
  prop: [
    patch(0xf4f4f8, spots(3, -9, -33, -12, -35) + spots(4.2, -14, -44, -19, -43, -17, -48)),
    solid(0x7a4a30, "M4 -1L5 -17L13 -19L7 -1Z", 1.1),
    solid(COPPER, "M-7 -1L-7 -18Q-7 -23 -9 -27L-5 -29Q4 -25 5 -18L5 -1Z", 1.3),
    line(darker(COPPER), 0.9, "M-7 -17L5 -17M-7 -8L5 -8"),
    ...bee(13, -33),
  ],
  streamers: [
    {
      on: "hat",
      x: -30,
      y: -14,
      length: 48,
      hang: [2.1, 1.7],
      loose: 0.9,
      widths: [7, 8.5, 9.5, 10, 10, 9, 6],
      colour: VEIL,
      quill: darker(VEIL, 0.2),
    },
  ],
  hilt: HONEY,
});
