/** Finds what is wrong with a screen at each of a range of sizes, by resizing the one page that shows it. */
import type { Page } from "playwright-core";
import { Camera } from "../packages/client/src/bout/render/camera.ts";
import { screenX } from "../packages/client/src/bout/render/lens.ts";
import type { BoutView } from "../packages/client/src/session/session.ts";
import { type Box, measureLayout, overlap, type Survey } from "./layout-probe.ts";

/** Phones either way up, with and without the browser's bars; a zoomed window; tablets; desktops. */
const SIZES = [
  [320, 568, "touch"],
  [360, 740, "touch"],
  [375, 667, "touch"],
  [390, 664, "touch"],
  [768, 1024, "touch"],
  [568, 320, "touch"],
  [667, 331, "touch"],
  [740, 360, "touch"],
  [844, 390, "touch"],
  [640, 360, "keys"],
  [720, 450, "keys"],
  [800, 450, "keys"],
  [1280, 720, "keys"],
] as const;

/** A fencer on guard, hat and all. */
const FENCER_METRES = { width: 0.8, height: 1.9 };
const LEAST_FENCER_PX = 55;
const MOST_HIDDEN = 0.15;

/** Where the camera would have the fencers, as they stand and in close measure, with and without reach bands. */
function fencersIn(stage: Box, view: BoutView): Box[] {
  const at = (seat: "player" | "rival", x: number) => ({ ...view[seat], x: view.line + x });
  const close = { ...view, state: "fence" as const, player: at("player", -1.2), rival: at("rival", 1.2) };
  return [view, close].flatMap((shown) =>
    [false, true].flatMap((raised) => {
      const camera = new Camera();
      camera.resize(stage.right - stage.left, stage.bottom - stage.top);
      camera.follow(shown, 0, { raised });
      const { lens } = camera;
      return [shown.player, shown.rival].map(({ x }) => ({
        left: stage.left + screenX(lens, x - FENCER_METRES.width / 2, 1),
        right: stage.left + screenX(lens, x + FENCER_METRES.width / 2, 1),
        top: stage.top + lens.pisteY - FENCER_METRES.height * lens.scale,
        bottom: stage.top + lens.pisteY,
      }));
    }),
  );
}

function hiddenFencers({ bout, pieces }: Survey): string[] {
  if (!bout) return [];
  return fencersIn(bout.stage, bout.view).flatMap((fencer) => {
    const [width, height] = [fencer.right - fencer.left, fencer.bottom - fencer.top];
    if (height < LEAST_FENCER_PX) return ["the fencers are tiny"];
    return pieces.flatMap(({ name, box }) => {
      const [across, down] = overlap(fencer, box);
      return across * down > MOST_HIDDEN * width * height ? [`${name} hides a fencer`] : [];
    });
  });
}

/** Each fault, with the sizes at which it shows. The page is left at its own size. */
export async function sweepSizes(page: Page, each?: (size: string) => Promise<unknown>): Promise<string[]> {
  const own = page.viewportSize();
  const faults = new Map<string, string[]>();
  for (const [width, height, hands] of SIZES) {
    await page.setViewportSize({ width, height });
    const survey: Survey = await page.evaluate(`(async () => {
      dispatchEvent(${hands === "touch" ? 'new PointerEvent("pointerdown", { pointerType: "touch" })' : 'new KeyboardEvent("keydown")'});
      await new Promise((rendered) => setTimeout(rendered));
      return (${measureLayout})(${overlap});
    })()`);
    for (const fault of new Set([...survey.faults, ...hiddenFencers(survey)]))
      faults.set(fault, [...(faults.get(fault) ?? []), `${width}×${height}`]);
    await each?.(`${width}x${height}`);
  }
  if (own) await page.setViewportSize(own);
  return [...faults].map(([fault, sizes]) => `${fault} at ${sizes.join(", ")}`);
}

/** Bars, pips and gauges: whatever is shown by its background alone, and has none under forced colours. Ornament may go. */
export async function lostToForcedColours(page: Page): Promise<string[]> {
  const marks = await page.evaluateHandle(() =>
    [...document.querySelectorAll("main :not(svg, svg *, input, [aria-hidden=true] *)")].filter((mark) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(mark);
      const painted = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
      return painted && mark.checkVisibility() && !mark.textContent && !mark.querySelector("svg, canvas");
    }),
  );
  await page.emulateMedia({ forcedColors: "active" });
  const lost = await marks.evaluate((all) =>
    all
      .filter((mark) => {
        const { forcedColorAdjust, borderTopWidth } = getComputedStyle(mark);
        return mark.isConnected && forcedColorAdjust !== "none" && borderTopWidth === "0px";
      })
      .map((mark) => `${mark.parentElement?.className} > ${mark.localName}.${mark.className}`),
  );
  await page.emulateMedia({ forcedColors: "none" });
  return [...new Set(lost)];
}
