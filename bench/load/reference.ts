import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { RecordableHistogram } from "node:perf_hooks";

export const LATENESS = "hedgerow_tick_lateness_p99_seconds";

/** Says where a reference server listens, and where its lateness can be read as the game's is. */
export function announce(http: Server, lateness: RecordableHistogram): void {
  const portOf = (server: Server) => (server.address() as AddressInfo).port;
  const metrics = createServer((_request, response) => {
    response.end(`${LATENESS} ${lateness.percentile(99) / 1e6}\n`);
    lateness.reset();
  });
  metrics.listen(0, "127.0.0.1", () => {
    console.log(JSON.stringify({ port: portOf(http), metricsPort: portOf(metrics), msg: "listening" }));
  });
}
