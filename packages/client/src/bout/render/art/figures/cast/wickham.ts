import type { Rgb } from "../../palette.ts";
import { flesh, INK, line, oval, patch, solid, spots } from "../piece.ts";
import { posed } from "../pose.ts";
import { AT_EASE } from "../poses/manners.ts";
import {
  BRASS,
  type Character,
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

const SKIN = 0xb9784e;
const HAIR = 0x2f2530;
const TWEED = 0x8d7a55;
const SHIRT = 0xf1e3bd;
const RUBBER = 0x28483a;
const LEATHER = 0xd7b06a;

/** Straight from the allotment, low and watchful: flat cap, plait, dungarees, wellingtons and a prize carrot. */
export const wickham = (colour: Rgb): Character => ({
  guard: posed({
    hipX: -7,
    hipY: 69,
    lean: 0.24,
    nod: 0.02,
    handX: 41,
    handY: -15,
    aim: 0.34,
    offX: -42,
    offY: -12,
    offElbow: 0.8,
    frontX: 37,
    backX: -42,
  }),
  gloat: posed(
    {
      lean: 0.04,
      nod: 0.16,
      handX: 30,
      handY: -14,
      aim: 1.3,
      offX: -44,
      offY: 26,
      offElbow: -1,
      frontX: 20,
      backX: -20,
    },
    AT_EASE,
  ),
  features: {
    brows: HAIR,
    browWidth: 2.1,
    droop: 0.24,
    behind: [
      flesh(SKIN, "M-17 -6C-17 -25 18.5 -25 18.5 -5C20 4 19 11 14 18Q10 22 4 20.5C-8 18 -17 10 -17 -6Z"),
      patch(
        HAIR,
        "M-15 11C-26 -4 -18 -23 1 -22C10 -22 17 -19 18.5 -13C10 -17 2 -16 -2 -14Q-5 -5 -11 -2Z",
        0.8,
      ),
      line(0xb8b2b8, 1.2, "M-3 -17Q-9 -8 -17 -5"),
      ...ear(SKIN),
      cheek(SKIN, 0.3),
      patch(darker(SKIN, 0.35), spots(0.6, -4, 6, -1, 5.5, -2.2, 8)),
      line(BRASS, 1.2, oval(-12.5, 9.5, 2.4)),
    ],
    before: [
      ...nose(flushed(SKIN, 0.12), "M9.5 0Q16 1.5 20.5 5.5Q16 8.5 11 7"),
      line(0xf2d27e, 1.1, "M12 12Q22 12 30 8"),
      patch(0xf2d27e, "M28 9Q31 4 37 4.5Q35 9.5 28 9Z", 0.6),
    ],
  },
  hat: [
    solid(darker(TWEED, 0.22), "M8 -19Q24 -21 34 -12Q20 -11 4 -14Z"),
    solid(TWEED, "M-20 -8C-30 -18 -20 -31 -4 -31C10 -31 22 -25 27 -19C18 -14 -2 -18 -20 -8Z"),
    line(
      paler(TWEED, 0.35),
      0.8,
      "M-21 -19Q-2 -27 19 -22M-14 -27L-12 -14M-5 -29.5L-2 -17.5M5 -29L8 -18M14 -26L16 -18.5",
    ),
    patch(darker(TWEED, 0.22), oval(-3, -32, 3, 1.6), 0.9),
  ],
  brim: 27,
  hatLoose: 0.9,
  trunk: [
    neck(SKIN),
    solid(SHIRT, "M-6 -53C-17 -52 -21 -45 -19 -34L-16 -10L17 -10C18 -20 21 -27 20 -35C19 -46 15 -51 8 -53Z"),
    line(0xc9a878, 1, "M-18 -40L-8 -41M-17 -31L-6 -32M-13 -49L-11 -20"),
    solid(
      colour,
      "M-17 -18Q-6 -18 -4 -36L19.5 -36C20 -26 17 -20 18 -10Q20 2 15 8Q0 13 -16 7Q-20 -4 -17 -18Z",
      1.4,
    ),
    line(colour, 3.6, "M-1.5 -36L-7 -51M16.5 -36L11.5 -50"),
    patch(BRASS, spots(1.9, -1, -34, 16.5, -34, -13, -14), 0.5),
    patch(0xf6edd4, "M5 -33L11 -34L11.5 -26L5.5 -26Z", 0.6),
    patch(darker(colour, 0.2), "M2 -28L14.5 -28L14 -19Q8 -15 2.5 -19Z", 0.7),
    solid(0xe9b44c, "M-7 -56Q2 -52 10 -56L11 -51L5 -42L-8 -51Z", 1.1),
  ],
  arm: [
    garment(SKIN, [0.7, 5], [1, 4.8], [2, 3.6]),
    garment(LEATHER, [1.66, 5.8], [2, 4]),
    garment(SHIRT, [0, 7], [0.8, 6.2]),
    garment(paler(SHIRT, 0.8), [0.7, 7], [0.92, 7]),
  ],
  leg: [
    garment(colour, [0, 10.5], [1, 8], [1.4, 7.6]),
    garment(RUBBER, [1.34, 7.6], [2, 5.6]),
    garment(paler(RUBBER, 0.25), [1.3, 8.2], [1.41, 8]),
  ],
  shoe: [
    solid(RUBBER, "M-5.5 -3L5.5 -3Q7 0 12 0C18 0 20 4 19.5 8L-7 8Z"),
    line(LEATHER, 1.8, "M-6 7.2L18.5 7.2"),
    line(paler(RUBBER, 0.4), 1.1, "M11 2Q15 2 16 3.5"),
  ],
  fist: fist(LEATHER),
  prop: [
    solid(
      0x69b04a,
      "M0 4C-9 -4 -13 -13 -9 -18Q-4 -14 -3 -9Q-5 -19 0 -23Q5 -18 3 -9Q6 -15 11 -16C12 -9 7 -3 0 4Z",
      1.1,
    ),
    solid(0xf08428, "M-5.5 8Q0 3 5.5 8C6 18 2 30 -1 37C-3 28 -6.5 17 -5.5 8Z", 1.3),
    line(INK, 0.7, "M-5 14L-1 14.5M1 20L4 19.5M-3 25L0 25.5"),
  ],
  streamers: [
    {
      on: "head",
      x: -16,
      y: 3,
      length: 54,
      hang: [2.5, 1.5],
      loose: 0.85,
      widths: [4.6, 5, 4.6, 4.2, 3.6, 2, 4.4],
      colour: HAIR,
      bands: 0x5c5060,
    },
  ],
  hilt: 0xc27a4a,
});
