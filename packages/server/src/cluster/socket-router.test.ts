import { expect, test } from "vitest";
import { ClientAddresses } from "../http/addresses.ts";
import { SocketRouter } from "./socket-router.ts";

test.each([
  ["ours 192.0.2.7", "192.0.2.7"],
  ["guessed 192.0.2.7", "198.51.100.1"],
  [undefined, "198.51.100.1"],
])("a socket that says it was relayed as %s counts against %s", (claim, address) => {
  const socketRouter = new SocketRouter({ secret: "ours" }, new ClientAddresses([]));
  const request = { socket: { remoteAddress: "198.51.100.1" }, headers: { "hedgerow-relayed": claim } };
  expect(socketRouter.addressOf(request)).toBe(address);
});
