import { defineConfig } from "vite";
import { phaserCanvas } from "./phaser-canvas.ts";

export default defineConfig({
  // Relative, so that the site works under any path prefix.
  base: "./",
  plugins: [phaserCanvas()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: "es2023",
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The engine is one large chunk, which follows behind the front page.
    chunkSizeWarningLimit: 600,
  },
});
