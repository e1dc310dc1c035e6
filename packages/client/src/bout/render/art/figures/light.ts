/** The light that a garden throws on its fencers. Keep one object for each garden: colours are cached by it. */
export interface Light {
  /** Where the sun stands, from -1 (far left) to 1 (far right). Shadows fall the other way. */
  readonly sunX: number;
  /** From 0 (on the horizon, long shadows) to 1 (overhead). */
  readonly sunHeight: number;
  /** The colour of sunlight as 0xRRGGBB; white leaves the clothes as they are. */
  readonly tint: number;
  /** The colour of shade as 0xRRGGBB: on the side away from the sun, and on the lawn. */
  readonly shade: number;
}

export const DAYLIGHT: Light = { sunX: -0.5, sunHeight: 0.7, tint: 0xfff6e0, shade: 0x2c3560 };
