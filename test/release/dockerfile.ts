import { cpSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, posix, relative, sep } from "node:path";
import { run } from "../../testkit/shell.ts";

/** The build context: .dockerignore shuts out everything, then lets names back in. */
function copyContext(source, target) {
  const [first, ...rules] = readFileSync(join(source, ".dockerignore"), "utf8").trim().split("\n");
  if (first !== "*") throw new Error(".dockerignore must start with *");
  const shut = rules.filter((rule) => rule.startsWith("**/")).map((rule) => rule.slice(3));
  const filter = (file) =>
    !relative(source, file)
      .split(sep)
      .some((part) => shut.includes(part));
  for (const rule of rules.filter((rule) => rule.startsWith("!"))) {
    cpSync(join(source, rule.slice(1)), join(target, rule.slice(1)), { recursive: true, filter });
  }
}

/**
 * Carries out a Dockerfile with no container engine: each stage is a folder under `scratch`, and RUN uses
 * this machine's Node. Gives the last stage. An instruction that it does not know is an error.
 */
export async function buildImage(source, scratch) {
  const context = join(scratch, "context");
  copyContext(source, context);
  // As in a clone made under umask 027.
  await run("chmod -R o-rwx .", context);
  const stages = {};
  let stage;
  const inside = (path) => join(stage.root, posix.resolve(stage.workdir, path));

  const instructions = {
    FROM(words) {
      const name = words[2] ?? "image";
      stage = stages[name] = { base: words[0], root: join(scratch, name), workdir: "/", env: {} };
    },
    WORKDIR([folder]) {
      stage.workdir = folder;
      stage.cwd = inside(".");
      mkdirSync(stage.cwd, { recursive: true });
    },
    COPY(words) {
      const from = words.find((word) => word.startsWith("--from="))?.slice("--from=".length);
      const paths = words.filter((word) => !word.startsWith("--"));
      const target = paths.pop();
      for (const path of paths) {
        const file = join(from ? stages[from].root : context, path);
        const into = target.endsWith("/") && statSync(file).isFile() ? join(target, basename(file)) : target;
        cpSync(file, inside(into), { recursive: true, verbatimSymlinks: true });
      }
    },
    RUN: (words) => run(words.join(" "), stage.cwd, stage.env),
    ENV: (words) => Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split("=")))),
    USER: ([user]) => Object.assign(stage, { user }),
    EXPOSE: ([port]) => Object.assign(stage, { port }),
    HEALTHCHECK: (words) => Object.assign(stage, { check: JSON.parse(words.join(" ").split(" CMD ")[1]) }),
    ENTRYPOINT: (words) => Object.assign(stage, { entrypoint: JSON.parse(words.join(" ")) }),
    CMD: (words) => Object.assign(stage, { command: JSON.parse(words.join(" ")) }),
  };

  for (const line of readFileSync(join(source, "Dockerfile"), "utf8").split("\n")) {
    if (!line || line.startsWith("#")) continue;
    const [name, ...words] = line.split(" ");
    await instructions[name](words);
  }
  return stage;
}
