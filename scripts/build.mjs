// Usage: node scripts/build.mjs [server] [rules] [client]   (all three when none is named)
import { execFileSync } from "node:child_process";
import { chmod, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import esbuild from "esbuild";
import { clientRoot, out, root, rulesBundle, serverBundle } from "./bundles.mjs";

const empty = (folder) => rm(join(out, folder), { recursive: true, force: true });

async function server() {
  await empty("server");
  await esbuild.build(serverBundle);
  await chmod(join(out, "server/main.js"), 0o755);
}

async function rules() {
  await Promise.all([empty("rules"), empty("types")]);
  await esbuild.build(rulesBundle);
  const tsc = join(
    dirname(createRequire(import.meta.url).resolve("@typescript/native/package.json")),
    "bin/tsc",
  );
  const args = [tsc, "-p", "scripts/tsconfig.rules.json", "--outDir", join(out, "types")];
  execFileSync(process.execPath, args, { cwd: root, stdio: "inherit" });
}

async function client() {
  const { build } = await import("vite");
  const outDir = join(out, "client");
  await build({ root: clientRoot, logLevel: "warn", build: { outDir, emptyOutDir: true } });
  const files = await readdir(outDir, { recursive: true });
  const texts = files.filter((file) => /\.(js|css|svg|json|webmanifest|txt)$/.test(file));
  await Promise.all(texts.map((file) => precompress(join(outDir, file))));
}

/** Compressing now leaves the server nothing to do for a download but copy bytes. */
async function precompress(file) {
  const bytes = await readFile(file);
  const params = { [zlib.constants.BROTLI_PARAM_QUALITY]: 10 };
  await writeFile(`${file}.br`, await promisify(zlib.brotliCompress)(bytes, { params }));
  await writeFile(`${file}.gz`, await promisify(zlib.gzip)(bytes, { level: 9 }));
}

const parts = { server, rules, client };
const named = process.argv.slice(2);
try {
  for (const name of named.length > 0 ? named : Object.keys(parts)) {
    if (!Object.hasOwn(parts, name)) throw new Error(`"${name}" is not one of server, rules and client.`);
    await parts[name]();
  }
} catch (error) {
  console.error(`The build failed: ${error.message}`);
  process.exitCode = 1;
}
