import { mix, PALETTE, type Rgb } from "../../palette.ts";
import type { Manner } from "../act.ts";
import type { Features } from "../face.ts";
import { INK, line, oval, type Piece, patch, solid } from "../piece.ts";

/** A length of sleeve or trouser. A limb runs from 0 at the body through 1 at the joint to 2 at its end. */
export interface Garment {
  colour: Rgb;
  /** Pairs of a place on the limb and the half-width there. One that passes the joint must name it. */
  cut: readonly (readonly [at: number, halfWidth: number])[];
  stripe?: Rgb;
}

/** Something loose that trails in the air: a scarf, a plait, a plume. */
export interface Streamer {
  on: "trunk" | "head" | "hat";
  x: number;
  y: number;
  length: number;
  /** Where it points at its root and at its end when at rest, in radians clockwise from forwards. */
  hang: readonly [root: number, end: number];
  /** How much the air moves it: 1 is a scarf. */
  loose: number;
  /** The half-width at each of its seven joints. */
  widths: readonly number[];
  colour: Rgb;
  /** Bands across it, or a quill along it. */
  bands?: Rgb;
  quill?: Rgb;
}

/** A skirt that hangs from the waist and is pushed out by the knees. */
export interface Skirt {
  colour: Rgb;
  hem: Rgb;
  apron: Rgb;
}

/** The trunk is drawn from the hip with the neck at y = -52; a shoe from the ankle, with the sole at y = 8. */
export interface Character extends Manner {
  features: Features;
  /** Drawn from the centre of the head. */
  hat: readonly Piece[];
  /** The hat's half-width, for its shadow. */
  brim: number;
  /** 0 if the hat is tied on. */
  hatLoose: number;
  trunk: readonly Piece[];
  /** Innermost first. */
  arm: readonly Garment[];
  leg: readonly Garment[];
  shoe: readonly Piece[];
  fist: readonly Piece[];
  /** In the free hand, and kept upright. */
  prop: readonly Piece[];
  skirt?: Skirt;
  streamers: readonly Streamer[];
  hilt: Rgb;
}

export const CREAM = PALETTE.cream;
export const BRASS = 0xe9b44c;

export const darker = (colour: Rgb, share = 0.3): Rgb => mix(colour, INK, share);
export const paler = (colour: Rgb, share = 0.3): Rgb => mix(colour, CREAM, share);
export const flushed = (skin: Rgb, share = 0.3): Rgb => mix(skin, 0xe2504a, share);

export const garment = (colour: Rgb, ...cut: Garment["cut"]): Garment => ({ colour, cut });

export const fist = (colour: Rgb): Piece[] => [
  solid(colour, `${oval(0, 0, 6, 5.6)}${oval(2.5, -4, 3.4, 2.4)}`, 1.4),
  line(darker(colour, 0.45), 0.8, "M0 1.5L0.5 5M3 1L3.4 4"),
];

export const ear = (skin: Rgb): Piece[] => [
  patch(skin, oval(-12.5, 2.5, 3.8, 4.8), 1),
  line(flushed(darker(skin, 0.2)), 1.1, "M-11.5 0.5Q-14.5 1 -12.3 4.8"),
];

export const cheek = (skin: Rgb, share = 0.36): Piece => patch(flushed(skin, share), oval(-2.5, 7, 4.6, 3.4));

/** A nose is inked along its open edge only, so that it grows out of the face. */
export const nose = (colour: Rgb, d: string): Piece[] => [patch(colour, d), line(INK, 1.4, d)];

export const neck = (skin: Rgb): Piece =>
  solid(darker(flushed(skin, 0.15), 0.1), "M-4 -62L7 -62L7.5 -47L-5 -47Z", 1.4);
