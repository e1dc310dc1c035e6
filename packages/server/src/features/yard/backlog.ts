import type { Frame, Line } from "@hedgerow/shared/yard";

const KEPT_FRAMES = 20;

/** A fighter's last few frames. A link is dead for some seconds before either end knows, and these fell into it. */
export class Backlog {
  readonly #frames: { readonly seq: number; readonly lines: readonly Line[] }[] = [];
  #seq = 0;

  /** Gives the frame its number, and keeps its lines. */
  add(frame: Frame): Frame {
    const seq = ++this.#seq;
    if (frame.lines.length > 0) this.#frames.push({ seq, lines: frame.lines });
    if (this.#frames.length > KEPT_FRAMES) this.#frames.shift();
    return { ...frame, seq };
  }

  /** The lines since frame `seq`, less the calls to act: their moment has passed, or else the status shows them. */
  after(seq: number): Line[] {
    return this.#frames
      .flatMap((frame) => (frame.seq > seq ? frame.lines : []))
      .filter(({ tone }) => tone !== "telegraph" && tone !== "opening");
  }
}
