/** Small SVG charts as strings. Every label here is our own text or a number. */

const WIDTH = 520;
const HEIGHT = 240;
const MARGIN = { left: 48, right: 16, top: 12, bottom: 40 };

type Range = readonly [low: number, high: number];
type Scale = (value: number) => number;

const scale =
  ([low, high]: Range, from: number, to: number): Scale =>
  (value) =>
    Math.round((from + ((value - low) / (high - low || 1)) * (to - from)) * 10) / 10;

/** The least of 1, 2, 5, 10, 20... that cuts `span` into at most `parts`. */
function roundStep(span: number, parts: number): number {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, span / parts)));
  return ([1, 2, 5].find((lead) => lead * decade * parts >= span) ?? 10) * decade;
}

function ticksOf([low, high]: Range, parts: number): number[] {
  const step = roundStep(high - low, parts);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, at) => (first + at) * step);
}

const svg = (label: string, height: number, body: string): string =>
  `<svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${label}">${body}</svg>`;

function framed(
  xLabel: string,
  xs: Range,
  yLabel: string,
  ys: Range,
  marks: (x: Scale, y: Scale) => string,
): string {
  const floor = HEIGHT - MARGIN.bottom;
  const x = scale(xs, MARGIN.left, WIDTH - MARGIN.right);
  const y = scale(ys, floor, MARGIN.top);
  const rules = ticksOf(ys, 5).map(
    (at) =>
      `<path class="rule" d="M${MARGIN.left} ${y(at)}H${WIDTH - MARGIN.right}"/>` +
      `<text x="${MARGIN.left - 6}" y="${y(at) + 4}" text-anchor="end">${at}</text>`,
  );
  const feet = ticksOf(xs, 10).map(
    (at) => `<text x="${x(at)}" y="${floor + 16}" text-anchor="middle">${at}</text>`,
  );
  const names =
    `<text x="${(WIDTH + MARGIN.left) / 2}" y="${HEIGHT - 4}" text-anchor="middle">${xLabel}</text>` +
    `<text transform="translate(11 ${floor / 2}) rotate(-90)" text-anchor="middle">${yLabel}</text>`;
  return svg(`${yLabel} by ${xLabel}`, HEIGHT, rules.join("") + marks(x, y) + feet.join("") + names);
}

/** Counts bouts by a figure of theirs. `wanted` is shaded. */
export function histogram(label: string, values: readonly number[], wanted?: Range): string {
  const most = values.reduce((a, b) => Math.max(a, b), wanted?.[1] ?? 1);
  const width = roundStep(most, 50);
  const bins = new Array<number>(Math.floor(most / width) + 1).fill(0);
  for (const value of values) bins[Math.floor(value / width)] = (bins[Math.floor(value / width)] ?? 0) + 1;
  const top = Math.max(1, ...bins);
  return framed(label, [0, bins.length * width], "bouts", [0, top], (x, y) => {
    const box = (kind: string, [from, to]: Range, height: number) =>
      `<path class="${kind}" d="M${x(from)} ${y(0)}V${y(height)}H${x(to)}V${y(0)}z"/>`;
    const bars = bins.map((count, at) => (count ? box("bin", [at * width, (at + 0.88) * width], count) : ""));
    return (wanted ? box("wanted", wanted, top) : "") + bars.join("");
  });
}

export interface Staircase {
  kind: string;
  points: readonly { seconds: number; line: number }[];
}

export function staircases(paths: readonly Staircase[], limit: number): string {
  const longest = Math.max(1, ...paths.map(({ points }) => points.at(-1)?.seconds ?? 0));
  return framed("seconds", [0, longest], "the line, in metres", [-limit, limit], (x, y) =>
    paths
      .map(({ kind, points }) => {
        const steps = points.map(({ seconds, line }) => `H${x(seconds)}V${y(line)}`);
        return `<path class="stairs ${kind}" d="M${x(0)} ${y(0)}${steps.join("")}"/>`;
      })
      .join(""),
  );
}

export interface StackedBar {
  label: string;
  note: string;
  parts: readonly { kind: string; size: number }[];
}

/** One row for each bar; a bar of size `most` fills the row. */
export function stackedBars(label: string, bars: readonly StackedBar[], most: number): string {
  const x = scale([0, most], 64, WIDTH - 150);
  const rows = bars.map(({ label, note, parts }, row) => {
    const top = row * 30 + 4;
    let end = 0;
    const boxes = parts.map(({ kind, size }) => {
      const from = x(end);
      end += size;
      return `<path class="${kind}" d="M${from} ${top}H${x(end)}v20H${from}z"/>`;
    });
    return `<text x="56" y="${top + 14}" text-anchor="end">${label}</text>${boxes.join("")}<text x="${x(end) + 8}" y="${top + 14}">${note}</text>`;
  });
  return svg(label, bars.length * 30, rows.join(""));
}
