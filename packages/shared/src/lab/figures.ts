export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

/** The nearest-rank quantile; 0 of no values. */
export const quantile = (values: readonly number[], fraction: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(fraction * values.length) - 1)] ?? 0;

export interface Share {
  count: number;
  of: number;
  rate: number;
  low: number;
  high: number;
}

/** With its 95% Wilson interval. A share of nothing is 0, and could be anything. */
export function share(count: number, of: number): Share {
  if (of === 0) return { count, of, rate: 0, low: 0, high: 1 };
  const rate = count / of;
  const z2 = 1.96 * 1.96;
  const centre = (count + z2 / 2) / (of + z2);
  const spread = (1.96 * Math.sqrt(count * (1 - rate) + z2 / 4)) / (of + z2);
  return { count, of, rate, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread) };
}

export const percent = ({ rate }: Pick<Share, "rate">, digits = 1): string =>
  `${(rate * 100).toFixed(digits)}%`;

export const withInterval = (one: Share): string =>
  `${percent(one)} (${(one.low * 100).toFixed(1)} to ${(one.high * 100).toFixed(1)})`;
