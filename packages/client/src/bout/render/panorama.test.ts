import { describe, expect, it } from "vitest";
import { blankView } from "../../session/view.ts";
import { Camera, usualScale } from "./camera.ts";
import { Ground } from "./ground.ts";
import { halfSpan, screenX } from "./lens.ts";
import { isOutdated, requestFor } from "./panorama.ts";

function requestAt(line, shown, scars = []) {
  const view = blankView();
  const camera = new Camera();
  camera.resize(1280, 720);
  camera.follow(view, 0);
  const ground = Object.assign(new Ground(), { to: line, scars });
  return requestFor(
    { view, ground, lens: camera.lens },
    camera.range(view.rules, {}),
    usualScale(1280, 720),
    shown,
  );
}

const eyeOf = ({ lens }) => lens.x - lens.offAxis;
const scarsUpTo = (count) => Array.from({ length: count }, (_, tick) => ({ tick, x: tick }));

describe("a panorama", () => {
  it("has the screen's own pixels in the usual shot, so that they can be copied unfiltered", () => {
    expect(requestAt(0).lens.scale).toBe(usualScale(1280, 720));
  });

  it("keeps its eye until the line has gone two metres from it", () => {
    const first = requestAt(0);
    const second = requestAt(1.5, first);
    expect([first, second, requestAt(2.5, second)].map(eyeOf)).toEqual([0, 0, 2.5]);
  });

  it("shows things at every depth where a camera that pans and zooms across it draws them", () => {
    const painted = requestAt(1.5, requestAt(0)).lens;
    const lens = { ...painted, width: 1280, x: -2, offAxis: -2, scale: 90 };
    for (const depth of [0, 0.3, 0.77, 1, 1.4]) {
      const metres = painted.x + (screenX(painted, 4, depth) - painted.width / 2) / painted.scale;
      expect(screenX(lens, metres, 1)).toBeCloseTo(screenX(lens, 4, depth));
    }
    expect(screenX(lens, lens.x - halfSpan(lens, 0.5), 0.5)).toBeLessThanOrEqual(0);
    expect(screenX(lens, lens.x + halfSpan(lens, 0.5), 0.5)).toBeGreaterThanOrEqual(1280);
  });

  it("is painted again for a new line, many new scars or another bout, and otherwise not", () => {
    const shown = requestAt(1, undefined, scarsUpTo(3));
    const outdatedBy = (line, count) => isOutdated(shown, requestAt(line, shown, scarsUpTo(count)));
    expect([outdatedBy(1, 3), outdatedBy(1, 15)]).toEqual([false, false]);
    expect([outdatedBy(2, 3), outdatedBy(1, 16), outdatedBy(1, 0)]).toEqual([true, true, true]);
  });
});
