export const TAU = Math.PI * 2;

export const clamp = (value: number, low = 0, high = 1): number => Math.min(Math.max(value, low), high);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** How far `value` has come from `from` to `to`, from 0 to 1. House rules may make the two the same. */
export const progress = (value: number, from: number, to: number): number =>
  to === from ? Number(value >= to) : clamp((value - from) / (to - from));

export const easeOut = (share: number): number => 1 - (1 - share) ** 3;

/** A fixed number in [0, 1) for each pair of numbers, for things that must look the same on every frame and screen. */
export function hash(a: number, b = 0): number {
  const wave = Math.sin(a * 127.1 + b * 311.7 + 1.3) * 43758.5453;
  return wave - Math.floor(wave);
}
