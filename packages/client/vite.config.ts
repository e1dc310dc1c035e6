import { defineConfig, type Plugin } from "vite";
import { phaserCanvas } from "./phaser-canvas.ts";

/** A script of its own, since one that an old browser cannot parse does nothing at all. */
const oldBrowserNotice: Plugin = {
  name: "old-browser-notice",
  transformIndexHtml: () => [{ tag: "script", attrs: { defer: true, src: "old-browser.js" } }],
};

export default defineConfig({
  // Relative, so that the site works under any path prefix.
  base: "./",
  plugins: [phaserCanvas(), oldBrowserNotice],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    // The oldest browsers that are supported. public/old-browser.js names the same.
    target: ["chrome111", "edge111", "firefox121", "safari16.4", "ios16.4"],
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The engine is one large chunk, which follows behind the front page.
    chunkSizeWarningLimit: 600,
  },
});
