import { type Logger, pino, stdSerializers, stdTimeFunctions } from "pino";

export type Log = Logger;

const SECRET_FIELDS = ["token", "reconnectionToken", "sessionId", "password", "secret"];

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
