const SHAPES = {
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
} as const;

export type IconName = keyof typeof SHAPES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="replay-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[name]} />
    </svg>
  );
}
