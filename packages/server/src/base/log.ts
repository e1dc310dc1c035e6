import { format } from "node:util";
import { type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";

export type Log = Logger;

const SECRET_FIELDS = [
  "token",
  "reconnectionToken",
  "sessionId",
  "password",
  "secret",
  "identity",
  "authorization",
];

/** One JSON object a line, on standard output. */
export function createLog(level: string): Log {
  return pino({
    level,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    redact: SECRET_FIELDS.flatMap((field) => [field, `*.${field}`]),
    serializers: {
      // Libraries hang the client, its options or a query's values on their errors: keep only the words.
      err(error: Error) {
        const { type, message, stack } = stdSerializers.err(error) ?? {};
        return stack ? { type, message, stack } : { message: String(error) };
      },
    },
  });
}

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
