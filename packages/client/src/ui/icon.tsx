/** Line drawings on a grid of 24. */
const LINES = {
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
  chart: "M3 4v16h18M7 15l4-6 4 3 5-7",
  cross: "M6 6l12 12M18 6L6 18",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
};

/** Filled shapes on the same grid. */
const SOLIDS = {
  play: "M7 4l13 8-13 8z",
  pause: "M6 4h4v16H6zM14 4h4v16h-4z",
  again: "M12 4a8 8 0 1 1-8 8h3a5 5 0 1 0 5-5v3L6.5 5.5 12 1z",
  stepBack: "M15 5l2 2-5 5 5 5-2 2-7-7z",
  stepOn: "M9 5L7 7l5 5-5 5 2 2 7-7z",
  previousTouch: "M4 7l2-3 2 3v13H4zM20 6v12l-10-6z",
  nextTouch: "M20 7l-2-3-2 3v13h4zM4 6v12l10-6z",
  meter: "M2 6h4v5H2zM7 6h4v5H7zM12 6h10v5H12zM2 13h9v5H2zM12 13h4v5h-4zM17 13h5v5h-5z",
  reach: "M2 6h2v12H2zM20 6h2v12h-2zM5 12l5-4v3h4V8l5 4-5 4v-3h-4v3z",
  share: "M14 3l8 7-8 7v-4c-5 0-9 2-12 7 1-7 5-12 12-13z",
  papers: "M5 2h10l4 4v16H5zM8 9v2h8V9zM8 13v2h8v-2zM8 17v2h5v-2z",
  sword: "M22 2l-1 4-10 10 2 2-1.5 1.5-2.5-2L5 21.5 2.5 19l4-4-2-2.5L6 11l2 2L18 3z",
};

const PATHS = { ...LINES, ...SOLIDS };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={name in SOLIDS ? "icon solid" : `icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
