/** Line drawings on a grid of 24. */
const PATHS = {
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  thrust: "M2 12h20M7 8c2.4 2 2.4 6 0 8M18.5 9l3.5 3-3.5 3",
  sweep: "M4 20L13 5M4 14.5l5 3M16.5 5.5c4 3 5 8 3.5 13M17 16l3 3 3-2.8",
  lunge: "M7 12h15.5M11 8c2.4 2 2.4 6 0 8M19 9l3.5 3-3.5 3M2 7.5h4M1.5 12h2M2 16.5h4",
  parry: "M10 22V2M6 16.5c2 2.4 6 2.4 8 0M22 11l-8-2M14 4.5l2-2M6 8H3.5M6.5 4.5L5 3",
  letter: "M3 6h18v13H3zM3 6.5l9 7 9-7",
  gate: "M4 21V7l2-3 2 3v14M10 21V7l2-3 2 3v14M16 21V7l2-3 2 3v14M2 11h20M2 17h20",
  swords: "M4 20L20 3M20 20L4 3M3.5 15l5.5 5M20.5 15L15 20",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5",
  sound: "M3 9.5v5h4l5 4.5V5L7 9.5zM15.5 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3 3 3 9 0 12",
  muted: "M3 9.5v5h4l5 4.5V5L7 9.5zM16 9.5l5 5M21 9.5l-5 5",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
