/** An expected failure of a command: it is printed as its message alone, and the exit code is 1. */
export class Failure extends Error {}

/** What went wrong, in one line. A refused connection to a name with several addresses has no message of its own. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return causeOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s*\n\s*/g, " ");
}
