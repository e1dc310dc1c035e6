import { existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { replaceFolder } from "../../scripts/replace-folder.mjs";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";

function write(folder, version) {
  mkdirSync(join(folder, "assets"), { recursive: true });
  for (const file of ["index.html", `assets/${version}.js`]) writeFileSync(join(folder, file), version);
}

const contentsOf = (folder) => [
  readFileSync(join(folder, "index.html"), "utf8"),
  ...readdirSync(join(folder, "assets")),
];

async function built() {
  const dist = tempFolder("dist");
  onTestFinished(() => removeFolder(dist));
  const target = join(dist, "client");
  await replaceFolder(target, (staging) => write(staging, "old"));
  return target;
}

test("a build leaves the last one whole until it is done, and lets a download finish", async () => {
  const target = await built();
  const download = openSync(join(target, "index.html"));
  await replaceFolder(target, (staging) => {
    write(staging, "new");
    expect(contentsOf(target)).toEqual(["old", "old.js"]);
  });
  expect(contentsOf(target)).toEqual(["new", "new.js"]);
  expect(readFileSync(download, "utf8")).toBe("old");
});

test("a build that fails changes nothing", async () => {
  const target = await built();
  const failing = replaceFolder(target, (staging) => {
    write(staging, "new");
    throw new Error("a type error");
  });
  await expect(failing).rejects.toThrow("a type error");
  expect(contentsOf(target)).toEqual(["old", "old.js"]);
  expect(existsSync(`${target}.next`)).toBe(false);
});
