import type { Light } from "../figures/light.ts";
import { mix, type Rgb, under } from "../palette.ts";

/** A time of day. Everything in a garden is painted in its own colour and then lit by this. */
export interface Hour {
  /** From the top of the picture down to the horizon. */
  sky: readonly [Rgb, Rgb, Rgb, Rgb];
  /** Metres on the piste's scale, from the middle of the horizon. */
  sun: { x: number; y: number; radius: number; colour: Rgb };
  cloud: { lit: Rgb; shade: Rgb; heaped: boolean };
  /** What sunlight and skylight multiply a colour by. */
  sunlight: Rgb;
  skylight: Rgb;
  /** What the brightest and darkest touches lean towards. */
  glint: Rgb;
  gloom: Rgb;
  /** The colour of distance, and how thick it lies. */
  haze: Rgb;
  mist: number;
  /** Lamps are lit, and all that is far off stands against the light. */
  dark: boolean;
  /** After dark, a new moon stands over the sunset, or a full one takes the place of the sun. */
  moon?: "new" | "full";
  /** The greens of the trees and the colours of the fields, which tell the season. */
  leaves: readonly [Rgb, Rgb, Rgb];
  fields: readonly Rgb[];
  /** What drifts on the wind. */
  motes: readonly Rgb[];
  light: Light;
}

export const MORNING: Hour = {
  sky: [0x6fa9d6, 0xa9cfe0, 0xf1e2cf, 0xffe3ae],
  sun: { x: -1.15, y: -1.05, radius: 0.26, colour: 0xfffbe6 },
  cloud: { lit: 0xfff3e0, shade: 0xd9c3cf, heaped: false },
  sunlight: 0xfff6e2,
  skylight: 0x7f98c6,
  glint: 0xfff3bd,
  gloom: 0x1c3350,
  haze: 0xcfdfe0,
  mist: 1.05,
  dark: false,
  leaves: [0x6fae58, 0x8fc05a, 0x4f9468],
  fields: [0x8fc263, 0xb4d072, 0x6faf68, 0xe6dc6c, 0x9cc880],
  motes: [0xffd9e2, 0xfff4f4],
  light: { sunX: -0.8, sunHeight: 0.35, tint: 0xfff4de, shade: 0x24406a },
};

export const NOON: Hour = {
  sky: [0x2f82c8, 0x5eaede, 0xa5d8e8, 0xe9f4df],
  sun: { x: -2.2, y: -5.2, radius: 0.36, colour: 0xfffdf0 },
  cloud: { lit: 0xfffcf0, shade: 0xa9c3e2, heaped: true },
  sunlight: 0xfffcee,
  skylight: 0x7490bc,
  glint: 0xfff6ae,
  gloom: 0x142c44,
  haze: 0xa9d0dc,
  mist: 0.8,
  dark: false,
  leaves: [0x559c48, 0x7cb446, 0x3a8458],
  fields: [0x86bd52, 0xb1cd5a, 0x5fa659, 0xf0d462, 0x9cc65e],
  motes: [0xffffff, 0xfff0b0],
  light: { sunX: -0.5, sunHeight: 0.75, tint: 0xfffaea, shade: 0x1e3a58 },
};

export const AFTERNOON: Hour = {
  sky: [0x3a8ca6, 0x7dbab4, 0xe2dca4, 0xffd484],
  sun: { x: 2.3, y: -3.1, radius: 0.34, colour: 0xfff6d0 },
  cloud: { lit: 0xffefc6, shade: 0xc4a8a4, heaped: true },
  sunlight: 0xffecbe,
  skylight: 0x7e86ae,
  glint: 0xffe28a,
  gloom: 0x252840,
  haze: 0xd2cba4,
  mist: 0.8,
  dark: false,
  leaves: [0x7fa240, 0xe09a34, 0xc65f30],
  fields: [0xeec35a, 0xa4b850, 0xd89c48, 0x9a6e4c, 0xf4d878, 0x7fa852],
  motes: [0xe8962e, 0xc9542a, 0xf2c64a],
  light: { sunX: 0.8, sunHeight: 0.45, tint: 0xffecc4, shade: 0x33305a },
};

export const DUSK: Hour = {
  sky: [0x25285c, 0x68488a, 0xe0707a, 0xffc070],
  sun: { x: 0.7, y: -0.6, radius: 0.4, colour: 0xfff0b8 },
  cloud: { lit: 0xffa682, shade: 0x7c4a86, heaped: false },
  sunlight: 0xdcb0ac,
  skylight: 0x48529c,
  glint: 0xffb070,
  gloom: 0x13132f,
  haze: 0x80589c,
  mist: 1,
  dark: true,
  moon: "new",
  leaves: [0x467c5c, 0x5c8858, 0x356a62],
  fields: [0x6f9a62, 0x9ca862, 0x56866a, 0xc0a468],
  motes: [0xfff09a],
  light: { sunX: 0.55, sunHeight: 0.15, tint: 0xffdcc0, shade: 0x241c52 },
};

export const HAZE: Hour = {
  sky: [0x8aa6d4, 0xc6c4dc, 0xf8dcc0, 0xffe6a8],
  sun: { x: 1.5, y: -1.5, radius: 0.42, colour: 0xfff8dc },
  cloud: { lit: 0xfff0d8, shade: 0xe0bcc0, heaped: true },
  sunlight: 0xfff0cc,
  skylight: 0x9490bc,
  glint: 0xffe8a0,
  gloom: 0x30304c,
  haze: 0xecd8bc,
  mist: 1.1,
  dark: false,
  leaves: [0x7aa04c, 0xa4b454, 0x5c8c58],
  fields: [0xf0d070, 0xe4bc5c, 0xb4c064, 0xf6e094, 0x94b05c],
  motes: [0xffffff, 0xfff4d8],
  light: { sunX: 0.7, sunHeight: 0.4, tint: 0xfff0d4, shade: 0x3a3860 },
};

export const MIDSUMMER: Hour = {
  sky: [0x2a9cc4, 0x62c6d8, 0xbcecdc, 0xfff6c0],
  sun: { x: 1.6, y: -4.2, radius: 0.36, colour: 0xfffce0 },
  cloud: { lit: 0xffffff, shade: 0xb4dce4, heaped: false },
  sunlight: 0xfffadc,
  skylight: 0x7c98b8,
  glint: 0xfff090,
  gloom: 0x16323e,
  haze: 0xbce0d4,
  mist: 0.7,
  dark: false,
  leaves: [0x5ca844, 0x90c444, 0x3f9058],
  fields: [0xa488dc, 0xf8dc3c, 0x8cc454, 0xb89ce8, 0x6cb45c],
  motes: [0xffc828, 0xffe070],
  light: { sunX: 0.55, sunHeight: 0.65, tint: 0xfffae0, shade: 0x1e4050 },
};

export const FROST: Hour = {
  sky: [0x5670ac, 0x9ca8d0, 0xecc4cc, 0xffd8b4],
  sun: { x: -0.6, y: -0.7, radius: 0.32, colour: 0xfff0d8 },
  cloud: { lit: 0xffdcd0, shade: 0xa49cc4, heaped: false },
  sunlight: 0xf4e8f0,
  skylight: 0x7c8cd0,
  glint: 0xfff0f0,
  gloom: 0x1e2850,
  haze: 0xd0d0ec,
  mist: 1.25,
  dark: false,
  leaves: [0x7ca098, 0xb49478, 0x5c8488],
  fields: [0xdce8ec, 0xb4ccc8, 0xa8948c, 0xecf0f4, 0x9cbcb4],
  motes: [0xffffff, 0xe4f0ff],
  light: { sunX: -0.6, sunHeight: 0.18, tint: 0xf8ecf0, shade: 0x283468 },
};

export const MOONLIGHT: Hour = {
  sky: [0x0c1438, 0x182c5c, 0x2c5484, 0x5c8ca8],
  sun: { x: -0.9, y: -1.35, radius: 0.3, colour: 0xf8fae8 },
  cloud: { lit: 0x8cacd0, shade: 0x28406c, heaped: false },
  sunlight: 0x9cbcdc,
  skylight: 0x38508c,
  glint: 0xb4d8f4,
  gloom: 0x0a1228,
  haze: 0x305080,
  mist: 1,
  dark: true,
  moon: "full",
  leaves: [0x467c6c, 0x588878, 0x356a6a],
  fields: [0x6f9a82, 0x94ac90, 0x568678, 0xb0b898],
  motes: [0xd8f8c0],
  light: { sunX: -0.5, sunHeight: 0.4, tint: 0xd0e0ff, shade: 0x101c48 },
};

/**
 * `colour` as seen at `depth`. `lit` is 0 in shade and 1 in full sun; beyond those it runs on into
 * gloom and glint, so that shadows turn cool and highlights warm instead of merely dark and pale.
 */
export function toneOf(hour: Hour, colour: Rgb, light: number, depth: number): Rgb {
  const distance = Math.max(0, 1 - depth / 0.8);
  const lit = hour.dark && light > 0 ? light * Math.max(0.3, 1 - distance ** 2 * 1.35) : light;
  const shaded = under(colour, hour.skylight);
  const sunny = under(colour, hour.sunlight);
  let seen: Rgb;
  if (lit < 0) seen = mix(shaded, hour.gloom, Math.min(1, -lit));
  else if (lit > 1) seen = mix(sunny, hour.glint, Math.min(1, lit - 1));
  else seen = mix(shaded, sunny, lit);
  return mix(seen, hour.haze, Math.min(0.9, hour.mist * (0.25 * distance + 0.5 * distance ** 9)));
}
