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
  neck,
  nose,
  paler,
} from "./character.ts";

const SKIN = 0xeea488;
const IRON = 0x5e5a62;
const HELMET = 0x74804a;
const KHAKI = 0xc2a86a;
const LEATHER = 0x6b3c22;
const SCARLET = 0xb8323a;
const LEAF = 0x69b04a;

/** Dug in behind his moustache: a tin hat camouflaged with carrot tops, medals, puttees, and a leek for a baton. */
export const marchbank = (colour: Rgb): Character => ({
  guard: posed({
    hipX: -6,
    hipY: 70,
    lean: -0.04,
    nod: 0.06,
    handX: 44,
    handY: -18,
    aim: 0.44,
    offX: -30,
    offY: -22,
    offElbow: 1,
    frontX: 38,
    backX: -44,
    backKnee: -0.8,
  }),
  gloat: posed(
    {
      hipY: 88,
      lean: -0.1,
      nod: -0.2,
      handX: 18,
      handY: -40,
      aim: 1.45,
      offX: -14,
      offY: 26,
      offElbow: -1,
      frontX: 8,
      backX: -8,
    },
    AT_EASE,
  ),
  features: {
    brows: IRON,
    browWidth: 3.8,
    droop: 0.2,
    behind: [
      flesh(SKIN, "M-17 -6C-17 -25 18.5 -25 18.5 -6L20 10Q23 22 14 23.5L0 23C-12 22 -17 14 -17 -6Z"),
      patch(paler(IRON, 0.35), "M-17 2L-17 -14L-6 -14L-6.5 6L-9.5 6L-11 -3Z", 0.7),
      ...ear(flushed(SKIN, 0.15)),
      cheek(SKIN, 0.45),
      line(darker(SKIN, 0.35), 0.9, "M11 19.5L11 22.5"),
      line(LEATHER, 1.6, "M-9 -12Q-10 14 2 23"),
    ],
    before: [
      solid(
        IRON,
        "M12 4.5C6 2 2 7 -3 6Q-8 5 -9 -1C-14 8 -6 13 2 12Q9 11.5 12 9Q16 12 23 11.5C31 10.5 34 4 31 -2Q29 5 24 5.5C20 6 17 2.5 12 4.5Z",
        1,
      ),
      line(paler(IRON, 0.45), 0.8, "M8 7Q2 10 -4 8.5M16 7Q22 9.5 27 7.5"),
      ...nose(flushed(SKIN, 0.35), "M9 -3C14 -4 20.5 0 20 4C19 7 13 7 10 5.5"),
    ],
  },
  hat: [
    solid(
      LEAF,
      "M-8 -30C-20 -32 -25 -40 -24 -46Q-17 -44 -14 -39Q-16 -48 -11 -53Q-6 -47 -8 -39Q-3 -46 3 -46C3 -39 -2 -33 -8 -30Z",
      1.1,
    ),
    solid(HELMET, "M-20 -15C-21 -31 -11 -37 -1 -37C10 -37 19 -31 19 -18Z"),
    line(
      darker(HELMET, 0.35),
      0.7,
      "M-17 -28L-9 -20M-11 -34L2 -21M-2 -36L12 -22M8 -35L17 -26M-8 -35L-19 -23M2 -36L-11 -22M11 -33L0 -22M16 -29L10 -22",
    ),
    patch(colour, "M-20 -22Q-1 -26 18.4 -24.5L19 -18L-20 -15Z"),
    solid(HELMET, "M-32 -9Q-24 -18 -1 -19.5Q22 -21 32 -14Q20 -13 0 -14Q-18 -13 -32 -9Z"),
    patch(BRASS, oval(9, -25, 2.8, 3.2), 0.7),
  ],
  brim: 32,
  hatLoose: 0.25,
  trunk: [
    neck(SKIN),
    solid(
      colour,
      "M-6 -54C-19 -54 -23 -47 -21 -35C-19 -26 -16 -20 -16 -14L-21 9Q0 13 20 8L16 -14C20 -20 27 -28 25.5 -38C24 -48 16 -53 8 -54Z",
    ),
    line(INK, 1, "M11 -50Q20 -34 11 -16L12 9M-15 -5L-15.5 4L-4 5L-4 -4Z"),
    line(LEATHER, 3.6, "M-11 -51L9 -17"),
    patch(BRASS, spots(1.6, 11.5, -43, 13, -34, 11.5, -25), 0.5),
    solid(LEATHER, "M-16.5 -18Q0 -16 17 -18L17 -11Q0 -9 -17 -11Z", 1.1),
    patch(BRASS, "M6 -18.5L13 -18.8L13 -10L6 -9.6Z", 0.7),
    patch(SCARLET, "M-15 -37L-10.5 -37L-10.5 -31L-15 -31Z", 0.5),
    patch(0x8a3f98, "M-10.5 -37L-6 -37L-6 -31L-10.5 -31Z", 0.5),
    patch(CREAM, "M-6 -37L-1.5 -37L-1.5 -31L-6 -31Z", 0.5),
    patch(BRASS, spots(2.1, -13, -28.5, -8.3, -28.3, -3.6, -28.5), 0.5),
    solid(SCARLET, "M-7 -58Q2 -55 11 -58L12 -51Q2 -48 -8 -51Z", 1.2),
    solid(BRASS, "M-9 -54Q-19 -57 -24 -49L-24 -43L-20 -46L-18 -42L-15 -46Q-10 -48 -9 -54Z", 1),
  ],
  arm: [garment(colour, [0, 7.6], [1, 6.2], [1.8, 5.2]), garment(SCARLET, [1.58, 6], [1.84, 5.6])],
  leg: [
    garment(KHAKI, [0, 10], [0.4, 13], [0.8, 7.4], [1, 6.6], [1.2, 6]),
    garment(HELMET, [1.14, 6.4], [1.42, 6.6], [2, 4.4]),
    garment(paler(HELMET, 0.2), [1.38, 6.4], [1.62, 5.6]),
  ],
  shoe: [
    solid(LEATHER, "M-5.5 -3L5 -3Q7 0.5 12 0.5C18 0.5 20.5 4 20 8L3 8L1 6L1 8L-6.5 8Z"),
    line(CREAM, 1.2, "M12 2.4Q16 2.4 17 4"),
  ],
  fist: fist(LEATHER),
  prop: [
    solid(
      0x3f8f58,
      "M-3 -14C-6 -24 -11 -30 -15 -32Q-7 -34 -2 -25L0 -40Q4 -34 3 -24Q7 -33 13 -33C9 -28 5 -22 3 -14Z",
      1.1,
    ),
    line(KHAKI, 0.9, "M-2 17L-4 22M0 17L0 23M2 17L4 22"),
    solid(0xf4f6dc, "M-3 -15L3 -15L3.6 14Q0 20 -3.6 14Z", 1.2),
    patch(0xb8d88a, "M-3 -15L3 -15L3.1 -8L-3.1 -8Z"),
  ],
  streamers: [
    {
      on: "trunk",
      x: -16,
      y: -14,
      length: 34,
      hang: [2.2, 1.65],
      loose: 0.5,
      widths: [2, 2.6, 3, 3.2, 3.2, 2, 4.4],
      colour: SCARLET,
    },
  ],
  hilt: BRASS,
});
