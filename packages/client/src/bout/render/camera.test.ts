import { FencerAI, STOCK_TUNING } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { describe, expect, it } from "vitest";
import { LocalSession } from "../../session/local-session.ts";
import { blankView, nextCut, onLastPost } from "../../session/view.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { Camera, usualScale } from "./camera.ts";
import { groundY, screenX } from "./lens.ts";

const SCREENS = [
  [1280, 720],
  [360, 740],
  [740, 360],
  [800, 800],
  [5120, 1440],
];

function cameraOf(width = 1280, height = 720) {
  const camera = new Camera();
  camera.resize(width, height);
  return camera;
}

function viewOf(playerX, rivalX, changes = {}) {
  const view = Object.assign(blankView(), { state: "fence" }, changes);
  view.player.x = playerX;
  view.rival.x = rivalX;
  return view;
}

function lensOn(view) {
  const camera = cameraOf();
  camera.follow(view, 0);
  return camera.lens;
}

/** Gives the view on every frame of a bout between two neighbours, and for three seconds after it. */
function* framesOf(seed, tuning = STOCK_TUNING) {
  const match = new DuelMatch({ neighbour: "ashcombe", seed, tuning });
  const bot = new FencerAI({ seat: "player", neighbour: "wickham", seed, tuning });
  match.seat("player", bot);
  const session = new LocalSession({ match });
  for (let frame = 0; match.state !== "over" || match.stateTicks < 180; frame++) {
    session.advance(frame * TICK_MS);
    yield session.view;
  }
}

describe("the camera", () => {
  it.each(SCREENS)("keeps both fencers whole and clear of the HUD at %i by %i", (width, height) => {
    for (const framing of [{}, { reducedMotion: true }, { steady: true }]) {
      const camera = cameraOf(width, height);
      const { lens } = camera;
      let margin = Number.POSITIVE_INFINITY;
      let headroom = 1;
      for (const view of framesOf(3, { ...STOCK_TUNING, LEASH: 7 })) {
        camera.follow(view, TICK_MS / 1000, framing);
        const pixels = Math.min(screenX(lens, view.player.x, 1), width - screenX(lens, view.rival.x, 1));
        margin = Math.min(margin, pixels / lens.scale);
        headroom = Math.min(headroom, (groundY(lens, 1) - 2.2 * lens.scale) / height);
      }
      expect(margin).toBeGreaterThan(0.69);
      expect(headroom).toBeGreaterThan(0.14);
    }
  });

  it.each(SCREENS)("stays within the range that it gives for a panorama at %i by %i", (width, height) => {
    for (const framing of [{}, { reducedMotion: true }, { steady: true }, { clearWidth: 0.5 }]) {
      const camera = cameraOf(width, height);
      const { lens } = camera;
      let fullest = 0;
      for (const view of framesOf(3)) {
        camera.follow(view, TICK_MS / 1000, framing);
        const { half, above, below } = camera.range(view.rules, framing);
        const across = (Math.abs(lens.x - view.line) + width / 2 / lens.scale) / half;
        fullest = Math.max(
          fullest,
          across,
          lens.pisteY / lens.scale / above,
          (height - lens.pisteY) / lens.scale / below,
        );
      }
      expect(fullest).toBeLessThanOrEqual(1);
    }
  });

  it("keeps the usual scale when it is steady, unless the fencers are too far apart for it", () => {
    const scaleOn = (view) => {
      const camera = cameraOf();
      camera.follow(view, 0, { steady: true });
      return camera.lens.scale / usualScale(1280, 720);
    };
    for (const state of ["salute", "fence", "touch", "over"])
      for (const half of [0.5, 3]) expect(scaleOn(viewOf(-half, half, { state }))).toBeCloseTo(1, 9);
    expect(scaleOn(viewOf(-4.5, 4.5))).toBeLessThan(0.95);
  });

  it("never jumps during a bout", () => {
    const camera = cameraOf();
    let before;
    let pan = 0;
    let zoom = 0;
    for (const view of framesOf(5)) {
      camera.follow(view, TICK_MS / 1000);
      const { x, scale } = camera.lens;
      pan = Math.max(pan, Math.abs(x - (before?.x ?? x)));
      zoom = Math.max(zoom, Math.abs(scale / (before?.scale ?? scale) - 1));
      before = { x, scale };
    }
    expect(pan).toBeLessThan(0.15);
    expect(zoom).toBeLessThan(0.02);
  });

  it("centres on the measure, and comes closer as it closes", () => {
    expect(lensOn(viewOf(1, 4)).x).toBeCloseTo(2.5);
    expect(lensOn(viewOf(-1, 1)).scale).toBeGreaterThan(lensOn(viewOf(-3, 3)).scale);
  });

  it.each([-2, 2, 5])("shows the threatened hedge at a salute with the line at %i", (line) => {
    const view = viewOf(line - 2.3, line + 2.3, { state: "salute", line, exchanges: [{ posts: 1 }] });
    const hedge = screenX(lensOn(view), Math.sign(line) * (view.rules.LINE_LIMIT + 1.2), DEPTH.hedgeEnd);
    expect(hedge).toBeGreaterThan(0);
    expect(hedge).toBeLessThan(1280);
  });

  it("closes in when one more touch would end the bout, and further on that touch", () => {
    const early = viewOf(5, 7.5, { line: 5 });
    const late = viewOf(5, 7.5, { line: 7.6 });
    const over = viewOf(5, 7.5, { line: 8, state: "over", winner: "player", result: { reason: "hedge" } });
    expect([early, late, viewOf(-7, -5, { line: -7.6 })].map(onLastPost)).toEqual([null, "player", "rival"]);
    expect(lensOn(late).scale).toBeGreaterThan(lensOn(early).scale);
    expect(lensOn(over).scale).toBeGreaterThan(lensOn(late).scale);
  });

  it("holds the last post in the picture, wherever the fencers finished", () => {
    const camera = cameraOf(360, 740);
    camera.follow(viewOf(2.5, 4, { line: 8, state: "over", stateTicks: 90, winner: "player" }), 0);
    expect(screenX(camera.lens, 8, DEPTH.fence)).toBeLessThan(340);
  });

  it("keeps the fencers in the clear part of a picture that is half covered", () => {
    const camera = cameraOf(740, 360);
    camera.follow(viewOf(-4, 4), 0, { clearWidth: 0.42 });
    expect(screenX(camera.lens, -4.7, 1)).toBeGreaterThan(740 * 0.29);
    expect(screenX(camera.lens, 4.7, 1)).toBeLessThan(740 * 0.71);
  });

  it("is in place at once after a cut", () => {
    const camera = cameraOf();
    const view = viewOf(-1, 1);
    camera.follow(view, 0);
    camera.follow(viewOf(5, 7, { cut: view.cut }), 0.016);
    expect(camera.lens.x).toBeLessThan(0.5);
    camera.follow(viewOf(5, 7, { cut: nextCut() }), 0.016);
    expect(camera.lens.x).toBe(6);
  });

  it("moves only by a cut at a salute under reduced motion", () => {
    const camera = cameraOf();
    const movedIn = new Set();
    let before = "";
    for (const view of framesOf(7)) {
      camera.follow(view, TICK_MS / 1000, { reducedMotion: true });
      if (JSON.stringify(camera.lens) !== before) movedIn.add(view.state);
      before = JSON.stringify(camera.lens);
    }
    expect([...movedIn]).toEqual(["salute"]);
  });
});
