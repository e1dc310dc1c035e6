/** The part of the sweep that runs in the page. Each function is sent there as text, so it may use nothing outside itself. */
import type { BoutView } from "../packages/client/src/session/session.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Survey {
  faults: string[];
  /** Every control, line of text and floating panel, as far as it is in view. */
  pieces: { name: string; box: Box }[];
  /** Unset unless a bout is there to be watched. */
  bout?: { stage: Box; view: BoutView } | undefined;
}

/** How far two boxes overlap, across and down. */
export function overlap(a: Box, b: Box): [number, number] {
  return [
    Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)),
    Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)),
  ];
}

export function measureLayout(cross: typeof overlap): Survey {
  const TARGET_PX = 44;
  const SLACK_PX = 3;
  const CONTROL = "a[href], button, input, select, summary";
  const modal = document.querySelector("dialog[open], .coach-veil");
  const faults: string[] = [];
  const pieces: { element: Element; name: string; box: Box }[] = [];

  /** Cuts a box down to what its ancestors let be seen. Only scrolling, or an ellipsis, excuses the cut. */
  function note(element: Element, name: string, whole: Box, from: Element | null): void {
    const box = { ...whole };
    const excused = { x: false, y: false };
    const cutTo = (frame: Box, axis: "x" | "y", elided = false) => {
      const [low, high] = axis === "x" ? (["left", "right"] as const) : (["top", "bottom"] as const);
      const cut = frame[low] - box[low] > SLACK_PX || box[high] - frame[high] > SLACK_PX;
      if (cut && !excused[axis] && !elided) faults.push(`${name} is cut off`);
      [box[low], box[high]] = [Math.max(box[low], frame[low]), Math.min(box[high], frame[high])];
    };
    let fixed = getComputedStyle(element).position === "fixed";
    for (let frame = from; frame && !fixed; frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      for (const [axis, overflow] of [
        ["x", style.overflowX],
        ["y", style.overflowY],
      ] as const) {
        if (overflow === "visible") continue;
        excused[axis] ||= overflow === "auto" || overflow === "scroll";
        const elided = style.textOverflow === "ellipsis" && axis === "x" && frame.clientWidth > 30;
        cutTo(frame.getBoundingClientRect(), axis, elided);
      }
      fixed = style.position === "fixed";
    }
    cutTo({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, "x");
    if (fixed) cutTo({ left: 0, top: 0, right: innerWidth, bottom: innerHeight }, "y");
    pieces.push({ element, name, box });
  }

  /** A box of this size about another's middle, which takes no notice of a tilt. */
  function about({ x, y, width, height }: DOMRect, across: number, down: number): Box {
    const [left, top] = [x + (width - across) / 2, y + (height - down) / 2];
    return { left, top, right: left + across, bottom: top + down };
  }

  function visit(element: Element): void {
    const style = getComputedStyle(element);
    // The umpire's calls come and go, and the rest of these are there only to be read aloud.
    if (
      !(element instanceof HTMLElement) ||
      element.matches(".call, .talk, .hint.gone") ||
      style.clipPath === "inset(50%)"
    )
      return;
    if (style.display === "none" || style.visibility === "hidden") return;
    const words = (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 24);
    const name = `${element.localName}.${element.classList[0] ?? ""} “${words.replace(/\d+/g, "#")}”`;
    const box = about(element.getBoundingClientRect(), element.offsetWidth, element.offsetHeight);
    const painted = style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
    // A link within a sentence is as tall as its line.
    if (element.matches(CONTROL) && style.display !== "inline") {
      const { offsetWidth, offsetHeight } =
        (element.matches("[type=checkbox]") && element.closest("label")) || element;
      if (style.pointerEvents === "none" && !words) return;
      if (Math.min(offsetWidth, offsetHeight) < TARGET_PX) faults.push(`${name} is a small target`);
      note(element, name, box, element.parentElement);
    } else if (painted && words && element !== modal && !element.matches("main")) {
      note(element, name, box, element.parentElement);
    }
    if (element.matches("select, [role=img], [role=meter]")) return;
    for (const child of element.childNodes) {
      if (child instanceof Element) visit(child);
      else if (child.nodeValue?.trim()) {
        const range = new Range();
        range.selectNode(child);
        // A line's box is a good deal taller than its letters.
        for (const line of range.getClientRects())
          note(element, name, about(line, line.width, line.height / 2), element);
      }
    }
  }

  visit(modal ?? document.querySelector("main") ?? document.body);
  for (const [at, one] of pieces.entries()) {
    for (const other of pieces.slice(at + 1)) {
      const related = one.element.contains(other.element) || other.element.contains(one.element);
      if (!related && cross(one.box, other.box).every((length) => length > SLACK_PX))
        faults.push(`${one.name} overlaps ${other.name}`);
    }
  }

  const stage = document.querySelector<HTMLElement & { view?: BoutView }>(".bout .stage");
  const watched = !modal && !document.querySelector(".result, .interruption:not(.slim), .replay-count");
  return {
    faults,
    pieces: pieces.map(({ name, box }) => ({ name, box })),
    bout:
      watched && stage?.view
        ? { stage: stage.getBoundingClientRect().toJSON(), view: stage.view }
        : undefined,
  };
}
