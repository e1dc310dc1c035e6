import { expect, test } from "vitest";
import { Addresses } from "../http/addresses.ts";
import { Switchboard } from "./switchboard.ts";

test.each([
  ["ours 192.0.2.7", "192.0.2.7"],
  ["guessed 192.0.2.7", "198.51.100.1"],
  [undefined, "198.51.100.1"],
])("a socket that says it was relayed as %s counts against %s", (claim, address) => {
  const switchboard = new Switchboard({ secret: "ours" }, new Addresses([]));
  const request = { socket: { remoteAddress: "198.51.100.1" }, headers: { "hedgerow-relayed": claim } };
  expect(switchboard.addressOf(request)).toBe(address);
});
