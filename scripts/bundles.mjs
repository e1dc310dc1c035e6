import { readFileSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

const folder = process.env.HEDGEROW_DIST || "dist";
// The server finds `content` two folders above itself, and a build removes what it did not write.
if (!/^dist[\w.-]*$/.test(folder)) {
  console.error(`HEDGEROW_DIST must be a plain folder name that starts with "dist", not "${folder}".`);
  process.exit(1);
}
export const out = join(root, folder);

const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const common = { absWorkingDir: root, bundle: true, format: "esm", logLevel: "warning" };

/** Split, so that a command loads only the libraries it uses. Every chunk lies beside main.js. */
export const serverBundle = {
  ...common,
  entryPoints: {
    main: "packages/server/src/main.ts",
    "storage-worker": "packages/server/src/storage/storage-worker.ts",
    "train-worker": "packages/server/src/cli/lab/train-worker.ts",
    "content-worker": "packages/server/src/features/yard/content/check-worker.ts",
  },
  outdir: join(out, "server"),
  platform: "node",
  target: "node20",
  splitting: true,
  sourcemap: true,
  sourcesContent: false,
  external: Object.keys(manifest.dependencies),
};

export const rulesBundle = {
  ...common,
  entryPoints: ["packages/shared/src/index.ts"],
  outdir: join(out, "rules"),
  platform: "neutral",
  target: "es2023",
  external: Object.keys(manifest.dependencies),
};

export const clientRoot = join(root, "packages/client");
