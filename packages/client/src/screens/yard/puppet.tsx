import type { ComponentChildren } from "preact";

/** A limb's angle at its root and at its middle joint, in degrees clockwise from hanging straight down. */
type Limb = readonly [root: number, joint: number];

interface Joints {
  readonly hip: readonly [x: number, y: number];
  readonly lean: number;
  readonly arms: readonly [near: Limb, far: Limb];
  readonly legs: readonly [near: Limb, far: Limb];
}

const PLANTED: Joints["legs"] = [
  [18, 14],
  [-32, 30],
];

// biome-ignore format: a table reads best one pose to a line
const POSES = {
  idle: { hip: [0, -47], lean: 0, arms: [[8, -16], [-10, -18]], legs: [[8, 2], [-10, 8]] },
  ready: { hip: [0, -43], lean: 6, arms: [[-18, -118], [-58, -92]], legs: PLANTED },
  windup: { hip: [-9, -42], lean: -14, arms: [[104, -112], [-66, -44]], legs: [[8, 28], [-40, 22]] },
  strike: { hip: [24, -38], lean: 22, arms: [[-112, -4], [20, -120]], legs: [[44, 10], [-58, 56]] },
  guard: { hip: [-5, -37], lean: -4, arms: [[-78, -96], [-98, -70]], legs: [[-4, 54], [-56, 52]] },
  hurt: { hip: [-12, -43], lean: -27, arms: [[-38, -24], [-84, -30]], legs: [[2, 26], [-48, 20]] },
  stunned: { hip: [-3, -42], lean: -11, arms: [[22, -6], [2, -10]], legs: [[-14, 44], [-30, 44]] },
  down: { hip: [-14, -8], lean: -28, arms: [[52, 0], [-46, -30]], legs: [[-88, 4], [-128, 84]] },
  out: { hip: [-6, -10], lean: -88, arms: [[-8, 10], [-168, -10]], legs: [[-84, 0], [-116, 58]] },
} as const satisfies Record<string, Joints>;

export type Pose = keyof typeof POSES;

const INK = "#22201c";
const SKIN = "#f0c096";

function Joint({
  at,
  turn,
  children,
}: {
  at: readonly [number, number];
  turn: number;
  children: ComponentChildren;
}) {
  return (
    <g class="yard-joint" style={{ transform: `translate(${at[0]}px, ${at[1]}px) rotate(${turn}deg)` }}>
      {children}
    </g>
  );
}

const bone = (length: number, width: number, fill: string) => (
  <rect x={-width / 2} y={-width / 2} width={width} height={length + width} rx={width / 2} fill={fill} />
);

const arm = ([root, joint]: Limb, sleeve: string) => (
  <Joint at={[0, -27]} turn={root}>
    <Joint at={[0, 16]} turn={joint}>
      {bone(14, 7, SKIN)}
      <circle cy={17} r={5.6} fill={SKIN} />
    </Joint>
    {bone(14, 9.5, sleeve)}
  </Joint>
);

const leg = ([root, joint]: Limb, cloth: string) => (
  <Joint at={[0, 0]} turn={root}>
    <Joint at={[0, 22]} turn={joint}>
      {bone(17, 9.5, cloth)}
      <path d="M-5 13h10v5q9 1 9 7H-5z" fill="#3a2a1c" />
    </Joint>
    {bone(22, 11.5, cloth)}
  </Joint>
);

function Head({ pose, cloth, partner }: { pose: Pose; cloth: string; partner: boolean }) {
  const isDazed = pose === "out" || pose === "stunned" || pose === "hurt";
  const isCalm = pose === "idle";
  return (
    <g transform="translate(2 -46)" stroke-linecap="round">
      <circle r={12.5} fill={SKIN} />
      <path d="M11-2q7 4 1 6" fill={SKIN} />
      <circle cx={1.5} cy={4} r={3} fill="#e58d73" stroke="none" />
      <path d={isDazed ? "m4-4 4 4m0-4-4 4" : "M6.5-2.5v2"} stroke-width={isDazed ? 1.3 : 2.2} />
      {!isDazed && !isCalm && <path d="m3-6 6.5 2" />}
      <path d={isCalm ? "M5 7q2.5 1.6 5 0" : "M5 8q2.5-1.5 5 0"} fill="none" stroke-width={1.2} />
      {partner ? (
        <>
          <path d="M-10-8q0-13 10-13t10 13zM-19-5q19-9 39-2-20 3-39 2" fill="#e2bd62" />
          <path d="M-9-11q9-2.5 18-1" fill="none" stroke={cloth} stroke-width={3} />
        </>
      ) : (
        <path d="M-13-3q-2-14 12-13 10 0 14 7l7 3q-16-1-33 3" fill={cloth} />
      )}
      {pose === "stunned" && (
        <path
          class="yard-stars"
          d="m-15-29 2 4 4 2-4 2-2 4-2-4-4-2 4-2zm15-8 2 4 4 2-4 2-2 4-2-4-4-2 4-2zm15 7 2 4 4 2-4 2-2 4-2-4-4-2 4-2z"
          fill="#f2b634"
          stroke-width={0.8}
        />
      )}
    </g>
  );
}

interface PuppetProps {
  pose: Pose;
  side: "player" | "rival";
  x: number;
  partner?: boolean;
}

/** A jointed cut-out. It acts out the state of a fight, never a particular move: moves are content. */
export function Puppet({ pose, side, x, partner = false }: PuppetProps) {
  const { hip, lean, arms, legs } = POSES[pose];
  const cloth = side === "player" ? "#c8452b" : "#3570c9";
  const place = `translate(${x}px, 226px) scale(${side === "player" ? 1.2 : -1.2}, 1.2)`;
  return (
    <g class="yard-puppet" data-pose={pose} style={{ transform: place }}>
      <ellipse cx={hip[0]} rx={pose === "out" ? 58 : 32} ry={5} fill="#0005" />
      <g stroke={INK} stroke-width={1.5} stroke-linejoin="round">
        <Joint at={hip} turn={0}>
          <Joint at={[0, 0]} turn={lean}>
            {arm(arms[1], "#d9cdae")}
          </Joint>
          {leg(legs[1], "#463f38")}
          {leg(legs[0], "#5d5346")}
          <Joint at={[0, 0]} turn={lean}>
            <path d="M-11 4q-3-22 1-34 10-7 19 0 7 16 3 34-11 4-23 0" fill={cloth} />
            <path d="M9-18h.1m1 8h.1m-.5 8h.1" stroke="#f2d27a" stroke-width={2.4} stroke-linecap="round" />
            <Head pose={pose} cloth={cloth} partner={partner} />
            {arm(arms[0], "#faf3df")}
          </Joint>
        </Joint>
      </g>
    </g>
  );
}
