/** The wind at a point of the lawn, from about -0.5 to 1.3. Gusts cross the garden from left to right. */
export function windAt(x: number, seconds: number): number {
  const gust = 0.5 + 0.5 * Math.sin(seconds * 0.55 - x * 0.12);
  return gust * (0.5 + 0.55 * Math.sin(seconds * 1.9 - x * 0.7)) + 0.25 * Math.sin(seconds * 3.1 + x * 1.7);
}
