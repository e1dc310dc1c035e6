import { join } from "node:path";

// Relative to the built server, `dist/server`, wherever the package is installed.
export const clientDir = join(import.meta.dirname, "../client");
export const bundledContentDir = join(import.meta.dirname, "../../content");
