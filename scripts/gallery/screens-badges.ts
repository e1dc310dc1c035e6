// Remakes the link preview and the home-screen icon from a built game: npx tsx scripts/gallery/screens-badges.ts
import { join } from "node:path";
import { launchBrowser, openPage } from "../../testkit/browser.ts";
import { repoRoot, startServer } from "../../testkit/server.ts";

const folder = join(repoRoot, "packages/client/public");

/** Leaves only the sign, and stops the page's frames at the first parry. */
const POSE = `new Promise((posed) => {
  for (const part of document.querySelectorAll(".hero > :not(.sign), .wayside, .notices")) part.remove();
  document.querySelector(".sign").style.zoom = 1.35;
  const { view } = document.querySelector(".stage");
  const request = requestAnimationFrame;
  const struck = () => view.state === "fence" && (view.player.riposteTicks > 0 || view.rival.riposteTicks > 0);
  window.requestAnimationFrame = (frame) => request((nowMs) => (struck() ? posed() : frame(nowMs)));
})`;

const server = await startServer();
const browser = await launchBrowser();
try {
  const page = await openPage(browser, server.url, { viewport: { width: 1200, height: 630 } });
  await page.locator(".stage.lit").waitFor();
  await page.evaluate(POSE);
  await page.screenshot({ path: join(folder, "preview.jpg"), quality: 82, animations: "disabled" });

  // Square and opaque: a phone rounds the corners itself.
  await page.setViewportSize({ width: 180, height: 180 });
  await page.goto(`${server.url}/icon.svg`);
  await page.evaluate(
    `document.documentElement.style.background = "linear-gradient(#1f3d29 70%, #5f9a44 0)"`,
  );
  await page.screenshot({ path: join(folder, "icon.png") });
} finally {
  await browser.close();
  await server.stop();
}
