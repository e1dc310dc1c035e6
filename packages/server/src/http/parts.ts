import type { Services } from "../base/services.ts";
import type { ClientAddresses } from "./addresses.ts";

export type Health = "ok" | "draining" | "no-redis";

export interface HttpParts extends Services {
  addresses: ClientAddresses;
  health: () => Health;
}
