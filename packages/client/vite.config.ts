import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the site works under any path prefix.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    target: "es2023",
    // The content security policy allows no data: fonts or scripts.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // The engine is one large chunk, which follows behind the front page.
    chunkSizeWarningLimit: 2000,
  },
});
