import { format } from "node:util";
import type { Log } from "../log.ts";

/** Each retry of a lost Redis, and a client's undecodable message: neither should be able to fill the log. */
const DETAIL = /connection error:|msgpackr/;

/** Colyseus logs as the console does, and its `info` is hints for developers. */
export function colyseusLogger(log: Log) {
  const at =
    (level: "debug" | "warn" | "error") =>
    (...words: unknown[]) => {
      const line = format(...words);
      log[DETAIL.test(line) ? "debug" : level](line);
    };
  return { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("error") };
}
