// Usage: node scripts/build.mjs [server] [rules] [client]   (all three when none is named)
import { execFileSync } from "node:child_process";
import { chmod, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import zlib from "node:zlib";
import esbuild from "esbuild";
import { clientRoot, out, root, rulesBundle, serverBundle } from "./bundles.mjs";
import { filesIn, replaceFolder } from "./replace-folder.mjs";

const replace = (name, write) => replaceFolder(join(out, name), write);

const server = () =>
  replace("server", async (outdir) => {
    await esbuild.build({ ...serverBundle, outdir });
    await chmod(join(outdir, "main.js"), 0o755);
  });

async function rules() {
  await replace("rules", (outdir) => esbuild.build({ ...rulesBundle, outdir }));
  const tsc = join(
    dirname(createRequire(import.meta.url).resolve("@typescript/native/package.json")),
    "bin/tsc",
  );
  await replace("types", (outDir) => {
    const args = [tsc, "-p", "scripts/tsconfig.rules.json", "--outDir", outDir];
    execFileSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  });
}

const client = () =>
  replace("client", async (outDir) => {
    const { build } = await import("vite");
    await build({ root: clientRoot, logLevel: "warn", build: { outDir, emptyOutDir: true } });
    const texts = (await filesIn(outDir)).filter((file) => /\.(js|css|svg|json|webmanifest|txt)$/.test(file));
    await Promise.all(texts.map((file) => precompress(join(outDir, file))));
  });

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
