import { describe, expect, it } from "vitest";
import { blankView, nextCut } from "../../../session/view.ts";
import { Ground } from "../ground.ts";
import { Impacts } from "./impacts.ts";

const blade = { hiltX: 0, hiltY: -1, tipX: 0, tipY: -1 };
const STEEL = { kind: "steel", x: 0, clash: false };
const TOUCH = { kind: "touch", seat: "player" };

function stageOf(still = false) {
  const view = blankView();
  const ground = new Ground();
  const impacts = new Impacts();
  /** Gives the particles alive after one frame, and whether the lens was shaken. */
  const step = (events = [], seconds = 0.001) => {
    const lens = { width: 1280, height: 720, x: 0, scale: 100, pisteY: 0, eye: 3 };
    ground.update(view, events, seconds);
    impacts.update(
      { view, lens, ground, still, seconds: 0 },
      events,
      { player: blade, rival: blade },
      seconds,
    );
    return { alive: impacts.particles.count, shaken: lens.x !== 0 || lens.pisteY !== 0 };
  };
  step();
  return { view, step };
}

describe("impacts", () => {
  it("answer an event once, and then die away", () => {
    const { step } = stageOf();
    const burst = step([STEEL]);
    expect(burst.alive).toBeGreaterThan(20);
    expect(burst.shaken).toBe(true);
    expect(step().alive).toBe(burst.alive);
    step([], 2);
    expect(step()).toEqual({ alive: 0, shaken: false });
  });

  it("come from events and not from the state of the bout", () => {
    const { view, step } = stageOf();
    Object.assign(view, { state: "touch", line: -3 });
    expect(step()).toEqual({ alive: 0, shaken: false });
  });

  it("are swept away by a cut", () => {
    const { view, step } = stageOf();
    step([TOUCH]);
    view.cut = nextCut();
    expect(step()).toEqual({ alive: 0, shaken: false });
  });

  it("leave only a two-tone flash under reduced motion", () => {
    expect(stageOf(true).step([TOUCH])).toEqual({ alive: 2, shaken: false });
  });

  it("stay few after a flood of events", () => {
    expect(stageOf().step(Array(500).fill(STEEL)).alive).toBe(320);
  });
});
