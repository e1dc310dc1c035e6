import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { ENDINGS } from "@hedgerow/shared/protocol";
import type { Cluster } from "./cluster/cluster.ts";
import { waitFor } from "./wait-for.ts";

/** The shipped proxy asks `/healthz` every second; until it has, it still sends players here. */
const PROXY_NOTICE_MS = 2000;
/** For each step of tidying up, which a lost Redis would otherwise hold for ever. */
const TIDY_MS = 3000;

interface Parts {
  cluster: Cluster | undefined;
  openSockets: () => number;
  /** Runs while this process can still take part in matchmaking, but is given no more rooms. */
  first: (() => Promise<void>) | undefined;
}

/** The orderly end of a process: no new bouts, time for live ones, then whoever is left is told. */
export class Drain {
  started = false;
  #deadline = Number.POSITIVE_INFINITY;

  /** Resolves once every room has closed and its players have heard so. */
  async run(seconds: number, { cluster, openSockets, first }: Parts): Promise<void> {
    this.started = true;
    this.#deadline = performance.now() + seconds * 1000;
    const overdue = () => performance.now() >= this.#deadline;

    void cluster?.peers.stopTakingRooms();
    await Promise.all([
      Promise.race([first?.(), sleep(TIDY_MS)]),
      waitFor(overdue, cluster ? PROXY_NOTICE_MS : 0),
    ]);
    // Locks each room and calls its `onBeforeShutdown`, then waits for every `onDispose`.
    const disposed = matchMaker.gracefullyShutdown();
    await waitFor(
      () => overdue() || matchMaker.stats.local.roomCount + (cluster?.switchboard.relayed ?? 0) === 0,
    );
    matchMaker.disconnectAll(ENDINGS.shutdown);

    await Promise.race([disposed, sleep(TIDY_MS)]);
    await Promise.race([cluster?.peers.leave(), sleep(TIDY_MS)]);
    await waitFor(() => openSockets() === 0, 1000);
  }

  hurry(): void {
    this.#deadline = 0;
  }
}
