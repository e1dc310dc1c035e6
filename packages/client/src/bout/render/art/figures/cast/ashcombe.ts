import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid, spots } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import {
  BRASS,
  type Character,
  CREAM,
  cheek,
  fist,
  flushed,
  garment,
  neck,
  nose,
  paler,
} from "./character.ts";

const SKIN = 0xf8dac2;
const HAIR = 0xd9d6e2;
const VELVET = 0x8a3f98;
const BOOT = 0x4a3844;
const KID = 0xfffaf0;

/** Of the Hall, and looking down her nose: a plumed hat, a monocle, a sash, and a riding coat with tails. */
export const ashcombe = (colour: Rgb): Character => ({
  guard: posed({
    hipX: 0,
    hipY: 81,
    lean: -0.03,
    nod: -0.16,
    handX: 46,
    handY: -10,
    aim: 0.3,
    offX: -8,
    offY: -34,
    offElbow: 1,
    frontX: 31,
    backX: -30,
    backKnee: -0.4,
  }),
  gloat: posed({ lean: -0.18, nod: -0.5, handX: 50, handY: -30, aim: -0.7 }, AT_EASE),
  features: {
    brows: 0x6d6478,
    browWidth: 1.5,
    droop: 0.38,
    behind: [
      solid(HAIR, oval(-20, 5, 9)),
      flesh(SKIN, "M-15 -6C-15 -25 18 -25 18 -6C19 4 18 12 16.5 18Q15 24.5 8 23C-5 20 -15 10 -15 -6Z"),
      solid(
        HAIR,
        "M-13 8C-24 -2 -19 -24 1 -24C12 -25 21 -21 19 -13C12 -17 3 -17 -2 -14Q-9 -10 -7 -3Q-8 4 -13 8Z",
        1,
      ),
      line(0x9d97b0, 0.9, "M-6 -17Q-15 -10 -13 1M-25 3Q-24 10 -18 10"),
      cheek(SKIN, 0.3),
      patch(paler(VELVET, 0.55), oval(1.5, -4.5, 4.6, 3) + oval(13, -4.5, 3.8, 3)),
      patch(KID, oval(-10, 11, 2.2, 3), 0.7),
      patch(INK, oval(1, 14.5, 0.8)),
    ],
    before: [
      ...nose(flushed(SKIN, 0.08), "M9 -3C14 -3 22 1 26.5 5Q19 8.5 11.5 7"),
      line(BRASS, 1.4, oval(1.3, -1.5, 6.4)),
      line(BRASS, 0.7, "M-4 2.5Q-8 16 -2 24"),
    ],
  },
  hat: [
    solid(VELVET, "M-19 -16C-22 -30 -17 -41 -6 -42C6 -44 14 -38 16 -22Z"),
    patch(colour, "M-20 -25Q-3 -34 14.5 -30L16 -21L-19 -15Z"),
    solid(
      VELVET,
      "M-43 -3C-36 -19 -8 -24 12 -25C26 -26 36 -30 41 -38C45 -24 30 -16 10 -15C-10 -15 -28 -11 -43 -3Z",
    ),
    line(BRASS, 1.1, "M-40 -5.5C-26 -12.5 -10 -16.3 10 -16.5C29 -17.5 41 -24 41 -34"),
    solid(0xf3a6b4, spots(3.8, -12, -29, -7, -27, -9, -23, -14, -24), 1),
    patch(BRASS, oval(-10.5, -25.8, 2)),
  ],
  brim: 42,
  hatLoose: 0.8,
  trunk: [
    neck(SKIN),
    solid(
      VELVET,
      "M-6 -54C-17 -54 -21 -47 -18 -36C-16 -27 -11 -20 -11 -14C-15 -7 -21 0 -21 8Q-4 10 7 -2Q12 5 18 4C17 -4 12 -9 12 -15C14 -22 21 -28 21 -36C20 -46 15 -52 8 -54Z",
    ),
    line(BRASS, 1.1, "M-19.5 6.5Q-4 8 7 -4Q12 3 16.5 2.5"),
    patch(BRASS, spots(1.5, 15, -33, 12.5, -27, 8, -10)),
    solid(colour, "M-17 -49L-8 -54C0 -40 8 -27 13.5 -20L10 -11C0 -20 -10 -36 -17 -49Z", 1),
    patch(BRASS, "M-3 -41L-1.5 -37L2.5 -35.5L-1.5 -34L-3 -30L-4.5 -34L-8.5 -35.5L-4.5 -37Z", 0.5),
    solid(KID, `M-6 -59Q2 -56 9 -59L10 -52L-6 -52Z${spots(4.2, 10, -49, 13.5, -44.5, 15.5, -40)}`, 1),
  ],
  arm: [
    garment(VELVET, [0, 8.4], [0.3, 8.4], [0.65, 5.4], [1, 4.8], [1.6, 4.4]),
    garment(KID, [1.48, 7], [1.76, 4.4], [2, 3.8]),
  ],
  leg: [
    garment(CREAM, [0, 9.5], [0.4, 11], [0.8, 6.6], [1, 6], [1.2, 5.4]),
    garment(BOOT, [1.14, 6.4], [1.45, 6], [2, 4]),
    garment(0xb9793f, [1.12, 6.8], [1.3, 6.6]),
  ],
  shoe: [solid(BOOT, "M-4 -3L4 -3C6 2 16 3 20 8L4 8L0 5.5L-0.5 8L-5.5 8Z"), line(BRASS, 1.2, "M3 0L-8 2.5")],
  fist: fist(KID),
  prop: [],
  streamers: [
    {
      on: "trunk",
      x: -6,
      y: -6,
      length: 52,
      hang: [2.1, 1.75],
      loose: 0.7,
      widths: [8, 9.5, 10, 9.5, 8, 5.5, 1],
      colour,
    },
    {
      on: "trunk",
      x: -10,
      y: -8,
      length: 58,
      hang: [2.35, 1.9],
      loose: 0.85,
      widths: [6, 8.5, 9.5, 9.5, 8, 5.5, 1],
      colour: VELVET,
    },
    {
      on: "hat",
      x: -9,
      y: -28,
      length: 62,
      hang: [4.7, 2.15],
      loose: 0.3,
      widths: [1.5, 5, 7.5, 8.5, 8, 6, 1.5],
      colour: KID,
      quill: 0xcfc4c0,
    },
    {
      on: "hat",
      x: -11,
      y: -26,
      length: 56,
      hang: [4.1, 1.9],
      loose: 0.4,
      widths: [1.5, 4.5, 6.5, 7, 6.5, 5, 1],
      colour: paler(colour, 0.12),
      quill: paler(colour, 0.6),
    },
  ],
  hilt: BRASS,
});
