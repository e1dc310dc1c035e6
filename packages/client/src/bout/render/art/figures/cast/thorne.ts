import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid, spots } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import { BRASS, type Character, cheek, darker, fist, flushed, garment, neck, nose } from "./character.ts";

const SKIN = 0xcf9a70;
const WIG = 0xeeeae0;
const CURL = 0xa39c9a;
const SILK = 0x3c3648;
const ERMINE = 0xfffdf6;
const PLUM = 0xa8405a;
const WALNUT = 0x8a5230;

/** Retired from the bench, and giving nothing away: a full-bottomed wig, half-moon spectacles, ermine and a gavel. */
export const thorne = (colour: Rgb): Character => ({
  guard: posed({
    hipX: -2,
    hipY: 82,
    lean: 0,
    nod: 0.07,
    handX: 47,
    handY: -17,
    aim: 0.27,
    offX: -44,
    offY: 10,
    offElbow: -1,
    frontX: 27,
    backX: -29,
    backKnee: -0.35,
  }),
  gloat: posed({ lean: 0.02, nod: 0.16, offX: -38, offY: 18, offElbow: -1 }, AT_EASE),
  features: {
    brows: 0x6a5c60,
    browWidth: 1.4,
    droop: 0.36,
    mildness: 1.1,
    behind: [
      solid(WIG, spots(5.4, 20, -6, 21.5, 2, 21.5, 10, 21, 18, 20, 26), 1.2),
      flesh(SKIN, "M-15 -6C-15 -25 18 -25 18 -6C19.5 3 18.5 12 15 18.5Q11 23.5 5 22C-6 20 -15 10 -15 -6Z"),
      cheek(SKIN, 0.34),
      patch(PLUM, "M3.5 11Q7 9.6 9 10.8Q11 10 13 11.6Q8.5 17 3.5 11Z"),
      line(INK, 1.1, "M-2.5 -2.5L-5.5 -4.5M16.5 -2.5L18.5 -4.5"),
      solid(
        WIG,
        spots(
          6,
          -21,
          -7,
          -23,
          2,
          -23.5,
          11,
          -23,
          20,
          -21.5,
          29,
          -13,
          -5,
          -14,
          4,
          -14,
          13,
          -13.5,
          22,
          -12.5,
          31,
        ),
        1.2,
      ),
      patch(ERMINE, oval(-6, 13.5, 2.2, 2.8), 0.7),
      line(
        CURL,
        1,
        [-1.5, 7.5, 16.5, 25.5]
          .map((y) => `M-27 ${y}Q-23 ${y + 2.5} -18.5 ${y + 0.5}Q-14 ${y + 4} -9.5 ${y + 1.5}`)
          .join(""),
      ),
    ],
    before: [
      ...nose(flushed(SKIN, 0.1), "M9.5 -1C13 0 17 3 18 6Q15 8 11 7"),
      line(BRASS, 1.2, "M-4 1.5L7 1.5C7 8.5 -4 8.5 -4 1.5M-4 1.5L-9 -1M7 1.5L10 1L20.5 1Q21 4 19.5 5.5"),
    ],
  },
  hat: [
    solid(
      WIG,
      `M-25 -8C-28 -24 -14 -33 0 -33C13 -33 24 -26 23 -11Q16 -16.5 6 -16Q-6 -16.5 -10 -8Z${spots(5, -22, -18, -15, -27, -5, -31, 6, -31, 15, -27, 21, -19)}`,
      1.4,
    ),
    line(
      CURL,
      1,
      "M-23 -14Q-19 -11 -15 -15M-18 -22Q-14 -19 -10 -23M-9 -28Q-5 -25 -1 -29M3 -29Q7 -25 11 -28M-7 -20Q-3 -18 1 -22M5 -22Q9 -18 13 -21M15 -21Q18 -17 21 -18",
    ),
  ],
  brim: 26,
  hatLoose: 0.3,
  trunk: [
    neck(SKIN),
    solid(colour, "M-6 -54C-18 -53 -22 -45 -20 -34L-16 -8L16 -8C17 -18 21 -26 20.5 -35C20 -46 15 -52 8 -54Z"),
    solid(SILK, "M-16.5 -19Q0 -16 17 -19L16.5 -8Q0 -5 -16 -8Z", 1.2),
    solid(ERMINE, "M-6 -55C-19 -55 -25 -46 -24 -34Q0 -25 23 -35C23 -46 16 -54 8 -55Z", 1.4),
    line(INK, 1.5, "M-18 -42L-18 -39M-11 -37L-11 -34M-3 -35L-3 -32M18 -41L18 -38M-9 -46L-9 -43"),
    line(BRASS, 1.8, "M-8 -30Q5 -16 17 -32"),
    patch(BRASS, oval(5.5, -21.5, 3.4), 0.8),
    solid(0xffffff, "M6 -52L1 -35L6.5 -34L8 -46L10 -34L15.5 -35.5L10 -52Z", 0.9),
  ],
  arm: [
    garment(SILK, [1.4, 4.4], [1.9, 4]),
    garment(colour, [0, 7.4], [1, 7], [1.5, 9]),
    garment(ERMINE, [1.36, 9], [1.62, 9.8]),
  ],
  leg: [garment(SILK, [0, 8], [1, 5.8], [1.35, 5.8], [2, 3.4])],
  shoe: [
    solid(SILK, "M-5 -2L4.5 -2C8 2 17 3 19 8L3 8L0.5 6L0 8L-6 8Z"),
    line(0xdfe4ea, 1.3, "M4 -0.5L9 1.5L7.5 5.5L2.5 3.5Z"),
  ],
  fist: fist(SKIN),
  prop: [
    solid(WALNUT, "M-1.6 10L-1.4 -18L1.4 -18L1.6 10Z", 1.2),
    solid(WALNUT, "M-10 -28L10 -28Q12 -22.5 10 -17L-10 -17Q-12 -22.5 -10 -28Z", 1.3),
    line(BRASS, 1.6, "M-6 -27.2L-6 -17.8M6 -27.2L6 -17.8"),
  ],
  skirt: { colour, hem: ERMINE, apron: darker(colour, 0.22) },
  streamers: [
    {
      on: "trunk",
      x: -13,
      y: -46,
      length: 98,
      hang: [2.05, 1.7],
      loose: 0.45,
      widths: [6, 10, 13, 15, 16.5, 17, 15],
      colour: SILK,
      quill: darker(colour, 0.2),
    },
  ],
  hilt: 0xdfe4ea,
});
