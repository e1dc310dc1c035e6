import { matchMaker } from "@colyseus/core";
import { CLOSE_CODES } from "@hedgerow/shared/protocol";
import pTimeout from "p-timeout";
import pWaitFor from "p-wait-for";
import { shutDownRooms } from "../base/colyseus/matchmaker.ts";
import type { Log } from "../base/log.ts";
import type { Cluster } from "../cluster/cluster.ts";

/** The shipped proxy asks `/healthz` every second; until it has, it still sends players here. */
const PROXY_NOTICE_MS = 2000;
/** For each step of cleaning up, which a lost Redis would otherwise hold for ever. */
const CLEANUP_TIMEOUT_MS = 3000;

interface Parts {
  cluster: Cluster | undefined;
  log: Log;
  openSockets: () => number;
  /** Runs while this process can still take part in matchmaking, but is given no more rooms. */
  beforeShutdown: () => Promise<void>;
}

/** Graceful shutdown: no new bouts, time for live ones, then whoever is left is told. */
export class Drain {
  started = false;
  #deadline = Number.POSITIVE_INFINITY;

  /** Resolves once every room has closed and its players have heard so. */
  async run(seconds: number, { cluster, log, openSockets, beforeShutdown }: Parts): Promise<void> {
    this.started = true;
    this.#deadline = performance.now() + seconds * 1000;
    const overdue = () => performance.now() >= this.#deadline;
    // No failed step may keep the results from being stored afterwards.
    const cleanUp = (step: Promise<unknown> | undefined) =>
      step &&
      pTimeout(step, { milliseconds: CLEANUP_TIMEOUT_MS, message: false }).catch((err) =>
        log.warn({ err }, "could not tidy up"),
      );

    void cleanUp(cluster?.peers.stopTakingRooms());
    const proxyHasNoticed = cluster && pWaitFor(overdue, { timeout: PROXY_NOTICE_MS }).catch(() => {});
    await Promise.all([cleanUp(beforeShutdown()), proxyHasNoticed]);
    const disposed = shutDownRooms();
    disposed.catch(() => {});
    await pWaitFor(
      () => overdue() || matchMaker.stats.local.roomCount + (cluster?.socketRouter.relayed ?? 0) === 0,
    );
    matchMaker.disconnectAll(CLOSE_CODES.shutdown);

    await cleanUp(disposed);
    await cleanUp(cluster?.peers.leave());
    await pWaitFor(() => openSockets() === 0, { timeout: 1000 }).catch(() => {});
  }

  skip(): void {
    this.#deadline = 0;
  }
}
