import { matchMaker } from "@colyseus/core";
import pRetry from "p-retry";
import type { Order } from "../../base/moderation.ts";
import type { Services } from "../../base/services.ts";
import type { Archive } from "../../storage/archive.ts";
import { adminCommands, ORDERS_CHANNEL } from "./commands.ts";
import { openControlPort } from "./control-port.ts";

const UNTIL_THE_DATABASE_OPENS = { retries: Number.POSITIVE_INFINITY, maxTimeout: 10_000, unref: true };

/** Follows the host's orders, whichever process they were given to, and takes orders on this one. */
export async function openAdmin(services: Services, archive: Archive): Promise<void> {
  const { settings, log, moderation } = services;
  await matchMaker.presence.subscribe(ORDERS_CHANNEL, ({ order, from }: { order: Order; from: string }) => {
    if (from !== matchMaker.processId) moderation.apply(order);
  });

  async function loadOrders(): Promise<void> {
    for (const { key, expiresAt } of await archive.expiring.list("block"))
      moderation.apply({ kind: "block", address: key, until: expiresAt });
    const notice = await archive.expiring.get("notice", "all");
    if (notice) moderation.apply({ kind: "notice", words: notice.value, until: notice.expiresAt });
  }
  if (archive.status.problem) void pRetry(loadOrders, UNTIL_THE_DATABASE_OPENS);
  else await loadOrders().catch(() => void pRetry(loadOrders, UNTIL_THE_DATABASE_OPENS));

  await openControlPort(settings.DATA_DIR, adminCommands(services, archive)).catch((err) =>
    log.error({ err }, "cannot write to DATA_DIR, so `hedgerow status` will not find this process"),
  );
}
