#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../../../package.json";
import { Failure } from "./cli/failure.ts";
import { serveCommand } from "./cli/serve.ts";

const program = new Command("hedgerow").description(description).version(version).addCommand(serveCommand);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  // Exit outright: a start that failed halfway may have left connections open.
  process.stderr.write(`hedgerow: ${error.message}\n`, () => process.exit(1));
}
