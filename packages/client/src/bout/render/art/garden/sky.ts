import { css, mix } from "../palette.ts";
import type { Brush } from "./brush.ts";
import type { Hour } from "./hours.ts";
import type { Picture, Piece } from "./piece.ts";

/** Stretched from the top of the screen to the horizon. */
export const SKY: Picture = {
  box: [0, 0, 8, 3],
  depth: 0,
  size: 1,
  sharpness: 0.5,
  paint(b) {
    const { sky } = b.hour;
    b.fill(b.fade(0, 0, 0, 2.6, ...sky.map((colour) => css(colour))), (ctx) => ctx.rect(-1, -1, 10, 5));
    // Each band's colour is dragged into its neighbours, as a wide brush would.
    for (let stroke = 0; stroke < 110; stroke++) {
      const band = stroke % sky.length;
      const y = (band / 3) * 2.6 + b.about(0.6);
      b.fill(css(sky[band] ?? 0, 0.075), () =>
        b.traceLeaf(b.between(-2, 8), y, b.between(1.5, 3.5), b.about(0.025) - 0.02, b.between(0.015, 0.05)),
      );
    }
  },
};

function heapedCloud(b: Brush): void {
  const { lit, shade } = b.hour.cloud;
  const puffs = Array.from({ length: 46 }, () => {
    const x = (b.about(1) + b.about(1)) * 0.62;
    const room = (1 - (Math.abs(x) / 1.5) ** 1.3) * 0.85;
    const up = b.between(0, 1);
    return { x, y: -room * up * 0.85, radius: 0.05 + room * b.between(0.1, 0.25) };
  }).sort((p, q) => p.y - q.y);
  b.ctx.beginPath();
  b.ctx.rect(-2, -2, 4, 2.04);
  b.ctx.clip();
  for (const { x, y, radius } of puffs) {
    const under = mix(shade, lit, Math.min(0.75, -y * 1.1 + 0.12));
    const paint = b.fade(
      x + b.sun * radius * 0.5,
      y - radius,
      x - b.sun * radius * 0.2,
      y + radius * 0.8,
      css(lit),
      css(mix(lit, under, 0.45)),
      css(under),
    );
    b.fill(paint, () => {
      b.traceOval(x, y, radius * 1.15, radius);
      for (let turn = 0; turn < 3.2; turn += 0.55)
        b.traceOval(
          x + Math.cos(turn) * radius * 0.95,
          y - Math.sin(turn) * radius * 0.75,
          radius * b.between(0.22, 0.38),
        );
    });
  }
  for (let wisp = 0; wisp < 9; wisp++) {
    const paint = css(mix(shade, lit, b.between(0, 0.5)), 0.8);
    b.fill(paint, () =>
      b.traceLeaf(b.between(-1.45, 0.4), b.between(-0.03, 0.02), b.between(0.7, 1.1), 0, 0.05),
    );
  }
}

function streakedCloud(b: Brush): void {
  const { lit, shade } = b.hour.cloud;
  for (let streak = 0; streak < 17; streak++) {
    const y = -b.between(0.06, 0.42);
    const length = b.between(0.6, 1.6);
    const x = b.about(0.85) - length / 2 - (y + 0.24) * 0.7;
    const plump = b.between(0.04, 0.1);
    b.fill(css(lit, 0.75), () => b.traceLeaf(x, y + 0.022, length, 0, plump));
    b.fill(css(mix(shade, lit, b.between(0, 0.5)), 0.8), () =>
      b.traceLeaf(x + 0.04, y - 0.008, length * 0.9, 0, plump),
    );
  }
}

function sun(b: Brush): void {
  const { radius, colour } = b.hour.sun;
  b.glow(b.hour.glint, 0.85, 0, 0, 2.2);
  for (const ring of [2.6, 1.9, 1.35]) b.oval(css(colour, 0.13), 0, 0, radius * ring);
  b.oval(css(colour), 0, 0, radius);
  if (b.hour.moon !== "full") return;
  for (const [x, y, size] of [
    [-0.35, -0.3, 0.3],
    [0.25, -0.4, 0.2],
    [0.4, 0.1, 0.24],
    [-0.2, 0.4, 0.16],
  ] as const)
    b.oval(css(b.hour.haze, 0.14), x * radius, y * radius, size * radius);
}

const FAR = { depth: 0, size: 1 } as const;

function night(hour: Hour): Piece[] {
  const stars = (b: Brush) => {
    for (let star = 0; star < 60; star++) {
      const y = -b.between(0, 1.6);
      b.oval(css(0xfff6e0, Math.min(0.9, 0.2 - y * 0.5)), b.about(2.9), y - 0.03, b.between(0.005, 0.014));
    }
  };
  const moon = (b: Brush) => {
    b.oval(css(0xfff4d6), 0, 0, 0.15);
    b.ctx.globalCompositeOperation = "destination-out";
    b.oval("#000", -0.06, -0.045, 0.14);
  };
  const crescent: Piece = {
    ...FAR,
    box: [-0.2, -0.2, 0.2, 0.2],
    paint: moon,
    places: [{ x: -1.7, lift: 1.15 }],
  };
  const starPlaces = [-6, 0, 6]
    .map((x) => ({ x, lift: 1.6 }))
    .concat([3.2, 4.8, 6.4].map((lift) => ({ x: lift - 5, lift })));
  return [
    { ...FAR, box: [-3, -1.7, 3, 0], paint: stars, places: starPlaces },
    ...(hour.moon === "new" ? [crescent] : []),
  ];
}

/** Sun and clouds. The higher clouds are only seen on an upright screen. */
export function skyPieces(hour: Hour): Piece[] {
  const { heaped } = hour.cloud;
  const cloud = {
    depth: 0.012,
    size: 1,
    sharpness: 0.8,
    box: [-1.9, heaped ? -1.15 : -0.55, 1.9, 0.08],
    paint: heaped ? heapedCloud : streakedCloud,
  } as const;
  const low = heaped ? 0.45 : 0.95;
  return [
    ...(hour.dark ? night(hour) : []),
    {
      ...FAR,
      sharpness: 0.6,
      box: [-2.2, -2.2, 2.2, Math.min(2.2, -hour.sun.y)],
      paint: sun,
      places: [{ x: hour.sun.x, lift: -hour.sun.y }],
    },
    {
      ...cloud,
      drift: 0.012,
      places: [
        { x: heaped ? 0.9 : 1.6, lift: low, scale: 1.15 },
        { x: -6.5, lift: low + 0.3, scale: 1.2 },
        { x: 8, lift: low + 0.1 },
        { x: -1.6, lift: 3.1, scale: 1.1 },
        { x: 2.2, lift: 6.6, scale: 1.4 },
      ],
    },
    {
      ...cloud,
      depth: 0.02,
      drift: 0.024,
      places: [
        { x: -2.1, lift: 1.55, scale: heaped ? 0.55 : 0.9 },
        { x: 4.4, lift: 1.75, scale: heaped ? 0.7 : 1.1 },
        { x: -10, lift: 1.9, scale: 0.8 },
        { x: 2.4, lift: 4.4, scale: 0.9 },
        { x: -5, lift: 5.3, scale: 1.2 },
      ],
    },
  ];
}
