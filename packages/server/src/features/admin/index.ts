import type { Services } from "../../base/services.ts";
import type { Archive } from "../../storage/archive.ts";
import { adminCommands } from "./commands.ts";
import { openControlPort } from "./control-port.ts";
import { Orders } from "./orders.ts";

/** Follows the host's orders, whichever process they were given to, and takes orders on this one. */
export async function openAdmin(services: Services, archive: Archive): Promise<void> {
  const { settings, log, moderation } = services;
  const orders = new Orders(moderation, archive.expiring);
  await orders.follow();
  await openControlPort(settings.DATA_DIR, adminCommands(services, archive, orders)).catch((err) =>
    log.error({ err }, "cannot write to DATA_DIR, so `hedgerow status` will not find this process"),
  );
}
