import fc from "fast-check";
import { expect, test } from "vitest";
import { ClientAddresses, rateLimitKey } from "./addresses.ts";

const from = (remoteAddress, forwarded) => ({
  socket: { remoteAddress },
  headers: { "x-forwarded-for": forwarded },
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:0DB8:1:2::9", "2001:db8:1:2::/64"],
  ["2001:db8::7:0:0:0:1", "2001:db8:0:7::/64"],
  ["fe80:0:0:0:1:2:3:4%eth0:1", "fe80:0:0:0::/64"],
  ["::1", "0:0:0:0::/64"],
  ["192.0.2.7:51234", "192.0.2.7"],
])("%s counts as %s", (address, unit) => {
  expect(rateLimitKey(address)).toBe(unit);
});

test("a forwarded address counts only from a trusted proxy", () => {
  expect(new ClientAddresses([]).of(from("127.0.0.1", "192.0.2.7"))).toBe("127.0.0.1");
  expect(new ClientAddresses(["loopback"]).of(from("::ffff:127.0.0.1", "192.0.2.7"))).toBe("192.0.2.7");
  expect(new ClientAddresses(["loopback"]).of(from("198.51.100.1", "192.0.2.7"))).toBe("198.51.100.1");
});

test("nothing that a client puts in the header changes who it is", () => {
  const addresses = new ClientAddresses(["loopback"]);
  const property = fc.property(fc.oneof(fc.string(), fc.ipV4(), fc.ipV6()), (claim) => {
    expect(addresses.of(from("127.0.0.1", `${claim}, 192.0.2.7`))).toBe("192.0.2.7");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("every IPv6 address has a rate-limit key, which its last group does not change", () => {
  const property = fc.property(fc.ipV6(), (address) => {
    fc.pre(!/^::ffff:.*\./i.test(address));
    const canonical = new URL(`http://[${address}]`).hostname.slice(1, -1);
    expect(rateLimitKey(address)).toBe(rateLimitKey(canonical));
    expect(rateLimitKey(canonical.replace(/[^:]+$/, "abc"))).toBe(rateLimitKey(canonical));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
