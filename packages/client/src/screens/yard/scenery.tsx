import type { ComponentChildren } from "preact";

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
/** A fixed scatter from 0 to 1, so that the yard looks the same every time. */
const scatter = (index: number, salt: number) =>
  Math.abs(Math.sin(index * 12.9898 + salt * 78.233) * 437.585) % 1;
const oneOf = (colours: readonly string[], at: number) => colours[Math.floor(at * colours.length)];

const WALL_TOP = 74;
const GROUND = 196;
const BRICKS = ["#8c4a34", "#99553a", "#7f4231", "#a25e3f", "#874f3d"];
const COBBLES = ["#6f6558", "#7b705f", "#655d53", "#857863"];
const LEAVES = ["#1f3d29", "#2c5a3c", "#3a6a3a", "#4c7c40"];

const bricks = range(9 * 38).map((index) => {
  const course = Math.floor(index / 38);
  const x = (index % 38) * 33 - (course % 2) * 16;
  const fill = oneOf(BRICKS, scatter(index, 1));
  return (
    <rect key={index} x={x} y={WALL_TOP + 2 + course * 13.5} width={31} height={11.6} rx={1.5} fill={fill} />
  );
});

const cobbles = range(4).flatMap((row) => {
  const width = 20 + row * 6;
  return range(Math.ceil(1200 / width) + 1).map((index) => (
    <ellipse
      key={`${row} ${index}`}
      cx={(index + (row % 2) / 2 + scatter(index, row) * 0.16) * width}
      cy={GROUND + 4 + row * (8.4 + row * 1.3)}
      rx={width * 0.46}
      ry={3.4 + row * 1.2}
      fill={oneOf(COBBLES, scatter(index, row + 7))}
    />
  ));
});

/** Leaves that hang from the top of the wall, thinning as they go down. */
const ivy = (x: number, spread: number, drop: number) =>
  range(110).map((index) => {
    const depth = scatter(index, x) ** 2;
    const cx = x + (scatter(index, x + 1) - 0.5) * spread * (1 - depth * 0.75);
    const turn = `translate(${cx} ${WALL_TOP - 9 + depth * drop}) rotate(${scatter(index, 3) * 140 - 70})`;
    const fill = oneOf(LEAVES, scatter(index, x + 2));
    return <path key={index} d="M0 9C-10 2-8-7 0-4 8-7 10 2 0 9" transform={turn} fill={fill} />;
  });

const straw = range(70)
  .map((index) => {
    const lean = scatter(index, 6) * 6 - 3;
    return `M${scatter(index, 4) * 1200} ${GROUND + 5 + scatter(index, 5) * 38}q6 ${lean - 2} 14 ${lean}`;
  })
  .join("");

const bale = (x: number, y: number) => (
  <g transform={`translate(${x} ${y})`} stroke-linecap="round">
    <rect width={74} height={34} rx={6} fill="#d2a548" stroke="#5b3f1c" stroke-width={1.5} />
    <path d="M6 8h22m8 2h28M10 17h30m8 1h18M5 26h16m9 1h34" stroke="#ecc86e" stroke-width={2} />
    <path d="M20 1v32M54 1v32" stroke="#6b4a2b" stroke-width={2.5} />
  </g>
);

/** Made once, so that Preact passes over it whenever the fighters move. */
const SET = (
  <g>
    <linearGradient id="yard-sky" x2={0} y2={1}>
      <stop offset={0} stop-color="#1d2b4a" />
      <stop offset={0.55} stop-color="#5b4a72" />
      <stop offset={1} stop-color="#e9975c" />
    </linearGradient>
    <radialGradient id="yard-glow">
      <stop offset={0} stop-color="#ffe09a" stop-opacity={0.85} />
      <stop offset={0.2} stop-color="#ffc766" stop-opacity={0.42} />
      <stop offset={1} stop-color="#ffb34d" stop-opacity={0} />
    </radialGradient>
    <radialGradient id="yard-dusk" r={0.62} cy={0.62}>
      <stop offset={0.25} stop-color="#141c2e" stop-opacity={0} />
      <stop offset={1} stop-color="#141c2e" stop-opacity={0.7} />
    </radialGradient>
    <rect width={1200} height={WALL_TOP} fill="url(#yard-sky)" />
    {range(40).map((index) => (
      <circle key={index} cx={scatter(index, 8) * 1200} cy={scatter(index, 9) * 34} r={0.8} fill="#f6ecd0" />
    ))}
    <path
      d="M0 74V52l60-22 60 22v22zm150 0V48h14V34h12v14h86l22 26zm330 0V56l96-18V22l24-18 24 18v16l96 18v18zm400 0 20-30h60V30h13v14h57l20 30zm200 0V50l60-20 60 20v24z"
      fill="#2a2840"
    />
    <circle cx={600} cy={31} r={10} fill="#f6dfa0" />
    <path d="M600 24v7l5 3" fill="none" stroke="#2a2840" stroke-width={1.6} stroke-linecap="round" />
    <rect y={WALL_TOP} width={1200} height={GROUND - WALL_TOP} fill="#5a3a2e" />
    {bricks}
    <rect y={WALL_TOP - 6} width={1200} height={8} fill="#a8957a" />
    <rect y={WALL_TOP + 2} width={1200} height={4} fill="#0003" />
    <path d="M196 196v-68a38 34 0 0 1 76 0v68" fill="#24482f" stroke="#a8957a" stroke-width={7} />
    <path d="M215 102v94m19-99v99m19-94v94" stroke="#14291c" stroke-width={1.5} />
    <path d="M199 130h34m-34 44h34m29-22h1" stroke="#16161a" stroke-width={5} stroke-linecap="round" />
    {ivy(90, 190, 110)}
    {ivy(400, 150, 60)}
    {ivy(1020, 240, 100)}
    <rect y={GROUND} width={1200} height={44} fill="#3d3833" />
    {cobbles}
    <path d={straw} fill="none" stroke="#d9b45c" stroke-width={1.1} stroke-linecap="round" />
    {bale(308, 172)}
    {bale(386, 174)}
    {bale(342, 140)}
    <path d="M836 72v48l-12 14" fill="none" stroke="#2b2f33" stroke-width={7} />
    <path d="M790 136h56q9 35 0 70h-56q-9-35 0-70" fill="#6b4a2b" stroke="#2e1f12" stroke-width={1.5} />
    <path d="M804 137q-5 34 0 68m14-68v68m14-68q5 34 0 68" fill="none" stroke="#4a321c" stroke-width={1.5} />
    <path d="M787 151h62m-62 40h62" stroke="#2b2f33" stroke-width={5} />
    <ellipse cx={818} cy={136} rx={28} ry={4} fill="#6f8fae" stroke="#2e1f12" stroke-width={1.5} />
    <path d="m905 200 22-104" stroke="#b08a55" stroke-width={3} />
    <path d="m909 176-20 28h27z" fill="#c79c48" />
    <rect width={1200} height={240} fill="url(#yard-dusk)" />
    <ellipse cx={600} cy={112} rx={270} ry={190} fill="url(#yard-glow)" />
    <path d="M591 92h18l-3 22h-12z" fill="#fff3c4" stroke="#22201c" stroke-width={2} />
    <path d="m587 92 13-10 13 10zm13-10v-8m-8 41h16" fill="#22201c" stroke="#22201c" stroke-width={2} />
  </g>
);

/** The yard at dusk, 1200 by 240, cropped about its middle. Children stand in it. */
export function Scenery({ children }: { children?: ComponentChildren }) {
  return (
    <div class="yard-scenery">
      {[SET, children].map((layer, index) => (
        <svg key={index} viewBox="0 0 1200 240" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          {layer}
        </svg>
      ))}
    </div>
  );
}
