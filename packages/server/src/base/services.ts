import type { Log } from "./log.ts";
import type { Metrics } from "./metrics.ts";
import type { Moderation } from "./moderation.ts";
import type { Settings } from "./settings.ts";
import type { WordFilter } from "./word-filter.ts";

/** What one process makes once and hands down to its parts. */
export interface Services {
  settings: Settings;
  log: Log;
  metrics: Metrics;
  wordFilter: WordFilter;
  moderation: Moderation;
}
