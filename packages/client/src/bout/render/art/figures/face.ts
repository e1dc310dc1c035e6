import type { Rgb } from "../palette.ts";
import { INK, line, oval, type Piece, patch } from "./piece.ts";

/** The head is drawn from its centre, three-quarters on: the eyes stand at these x, and the mouth below them. */
const EYES = [
  { x: 1.5, width: 4.4, inward: 1 },
  { x: 13, width: 3.7, inward: -1 },
] as const;
const EYE_Y = -2;
const WHITE = 0xfffdf4;
const THROAT = 0x6e2230;

const MOUTHS = {
  level: [line(INK, 1.4, "M3 10.3Q7.5 13.4 13 11.6")],
  smile: [line(INK, 1.5, "M2.5 9.5Q8 15.5 14 10.5")],
  smirk: [patch(WHITE, "M0.5 8Q7 11.5 14 10.5Q11 15 6.5 14Q2 13 0.5 8Z", 0.9)],
  frown: [line(INK, 1.5, "M3.5 14Q8.5 9 13 13.5")],
  wobble: [line(INK, 1.4, "M2.5 12.5Q4.5 9.5 6.5 12Q8.5 14.5 10.5 12Q12 10.5 13.5 12")],
  grit: [
    patch(WHITE, "M2 10Q8 9 14 10L13.5 14Q8 13.5 1.5 15Z", 0.9),
    line(INK, 0.6, "M6 9.8L6 14M10 9.8L10 13.8"),
  ],
  round: [patch(THROAT, oval(8.5, 13, 3, 3.8), 0.9)],
  shout: [
    patch(THROAT, "M1.5 9.5Q8 8 14.5 9.5Q13.5 18.5 7.5 18.5Q1 18 1.5 9.5Z", 0.9),
    patch(0xe8747a, oval(7, 16.3, 3.6, 2)),
    patch(WHITE, "M2.5 9.6Q8 8.3 13.8 9.6L13.4 11.4L2.6 11.6Z"),
  ],
  wail: [
    patch(THROAT, "M1.5 17.5C2 7 13.5 7 14 17Q8 15.5 1.5 17.5Z", 0.9),
    patch(WHITE, "M4 11.8Q8 8.2 11.8 11.6Z"),
  ],
  laugh: [
    patch(THROAT, "M0 8Q7 10 15 9Q13.5 18 7.5 18Q1 17 0 8Z", 0.9),
    patch(WHITE, "M1 8.6Q7 10.4 14.3 9.4L13.7 11.8Q7 12.6 1.5 11Z"),
    patch(0xe8747a, oval(7, 16.1, 3.4, 1.7)),
  ],
};

interface Look {
  eyes: "open" | "wide" | "shut" | "smiling" | "screwed" | "crossed";
  /** How far the lids are down, from 0 to 1. */
  lids?: number;
  /** The brows' height, and how far their inner ends are drawn down. */
  brow: readonly [lift: number, knit: number];
  mouth: keyof typeof MOUTHS;
}

const LOOKS = {
  calm: { eyes: "open", lids: 0.1, brow: [0.2, 1.1], mouth: "level" },
  blink: { eyes: "shut", brow: [0, 0.6], mouth: "level" },
  keen: { eyes: "open", lids: 0.2, brow: [-0.5, 1.6], mouth: "level" },
  fierce: { eyes: "open", lids: 0.3, brow: [-1.5, 2.6], mouth: "grit" },
  shout: { eyes: "open", lids: 0.15, brow: [-1, 2.8], mouth: "shout" },
  brace: { eyes: "screwed", brow: [-1, 2], mouth: "grit" },
  alarm: { eyes: "wide", brow: [2.5, -1.5], mouth: "round" },
  cross: { eyes: "open", lids: 0.35, brow: [-0.5, 1.6], mouth: "frown" },
  sly: { eyes: "open", lids: 0.42, brow: [-0.5, 2], mouth: "smirk" },
  ouch: { eyes: "screwed", brow: [1.5, -2], mouth: "wail" },
  dazed: { eyes: "crossed", brow: [2, -1.5], mouth: "wobble" },
  proud: { eyes: "shut", brow: [1.5, -0.3], mouth: "smile" },
  joy: { eyes: "smiling", brow: [2, -0.6], mouth: "laugh" },
  glum: { eyes: "open", lids: 0.5, brow: [0.5, -2], mouth: "frown" },
} satisfies Record<string, Look>;

export type Expression = keyof typeof LOOKS;

export interface Features {
  brows: Rgb;
  browWidth: number;
  /** Lids that never quite lift. */
  droop: number;
  /** Taken off the knit of the brows, for a face that does not scowl easily. */
  mildness?: number;
  /** The head itself, and then what stands in front of the eyes and mouth: nose, whiskers, spectacles. */
  behind: readonly Piece[];
  before: readonly Piece[];
}

function eyesOf({ eyes, lids = 0, brow }: Look, { droop }: Features): Piece[] {
  const each = (shape: (eye: (typeof EYES)[number]) => string) => EYES.map(shape).join("");
  const lash = (rise: number) =>
    line(
      INK,
      1.6,
      each(({ x, width }) => `M${x - width} ${EYE_Y + 1}Q${x} ${EYE_Y + 1 - rise} ${x + width} ${EYE_Y + 1}`),
    );
  if (eyes === "shut") return [lash(-4)];
  if (eyes === "smiling") return [lash(6)];
  if (eyes === "screwed")
    return [
      line(
        INK,
        1.8,
        each(({ x, inward: i }) => `M${x - 3.5 * i} -5L${x + 3 * i} -1.5L${x - 3.5 * i} 1.5`),
      ),
    ];
  if (eyes !== "open")
    return [
      patch(
        WHITE,
        each(({ x, width }) => oval(x, EYE_Y - 0.5, width + 0.6, 6)),
        0.8,
      ),
      patch(
        INK,
        each(({ x, inward }) => oval(x + 0.8, EYE_Y + (eyes === "crossed" ? inward * 2.6 : 0), 1.5)),
      ),
    ];

  // An open eye is a bowl under a lid, which slants with the brow.
  const down = Math.max(lids, droop);
  const top = EYE_Y - 3.6 + down * 6.5;
  const lid = ({ x, width, inward }: (typeof EYES)[number]) => {
    const slant = brow[1] * 0.5 * inward;
    return `M${x - width} ${top + 1 - slant}Q${x} ${top - 4.5 * Math.max(0, 1 - down * 2.6) + 0.5} ${x + width} ${top + 1 + slant}`;
  };
  const bowl = (eye: (typeof EYES)[number]) =>
    `${lid(eye)}C${eye.x + eye.width + 0.6} 4.4 ${eye.x - eye.width - 0.6} 4.4 ${eye.x - eye.width} ${top + 1 - brow[1] * 0.5 * eye.inward}Z`;
  return [
    patch(WHITE, each(bowl), 0.6),
    patch(
      INK,
      each(({ x }) => oval(x + 1.3, (top + 2.4) / 2, 2.1, Math.min(2.8, (2.6 - top) / 2))),
    ),
    patch(
      WHITE,
      each(({ x }) => oval(x + 0.5, top / 2 + 0.4, 0.7)),
    ),
    line(INK, 1.4, each(lid)),
  ];
}

export function faceOf(features: Features, expression: Expression): Piece[] {
  const usual: Look = LOOKS[expression];
  const lift = usual.brow[0];
  const knit = Math.max(-2, usual.brow[1] - (features.mildness ?? 0));
  const look: Look = { ...usual, brow: [lift, knit] };
  const brows = EYES.map(({ x, width, inward }) => {
    const y = -9.6 - lift;
    return `M${x - (width + 0.6) * inward} ${y - knit * 0.6}Q${x} ${y - 1.8} ${x + width * inward} ${y + knit}`;
  });
  return [
    ...features.behind,
    ...eyesOf(look, features),
    ...MOUTHS[look.mouth],
    ...features.before,
    line(features.brows, features.browWidth, brows.join("")),
  ];
}
