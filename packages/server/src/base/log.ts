import {
  type DestinationStream,
  type Logger,
  type LoggerOptions,
  pino,
  stdSerializers,
  stdTimeFunctions,
} from "pino";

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

/** The most that is held for a reader that has stopped reading. */
const MAX_UNWRITTEN_BYTES = 1024 * 1024;

/**
 * Standard output, which may be a full disk, a stuck pipe or a terminal that has gone. Lines that it will not take
 * are dropped and counted: pino's own stream would keep them all, and retry for ever at exit.
 */
function lossyOutput(onRecovered: (lines: number) => void): DestinationStream {
  const { stdout, stderr } = process;
  let lost = 0;
  for (const stream of [stdout, stderr]) stream.on("error", () => {});
  function onWritten(error: unknown): void {
    const lines = lost;
    lost = error ? lost + 1 : 0;
    if (!error && lines > 0) onRecovered(lines);
  }
  return {
    write(line) {
      if (stdout.writableLength > MAX_UNWRITTEN_BYTES) lost++;
      // A disk that filled may have left half a line.
      else stdout.write(lost > 0 ? `\n${line}` : line, onWritten);
    },
  };
}

/** One JSON object a line, on standard output. */
export function createLog(level: string): Log {
  const options: LoggerOptions = {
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
  };
  const log: Log = pino(
    options,
    lossyOutput((lines) => log.warn({ lines }, "lines of this log could not be written")),
  );
  return log;
}
