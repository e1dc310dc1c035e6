import { CLOSE_CODES, JOIN_REFUSALS } from "@hedgerow/shared/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchInsistently, pause } from "./deadline.ts";
import { openSocket } from "./open-socket.ts";
import { RoomConnection } from "./room-connection.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const hang = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));

function fakeSocket() {
  const socket = {
    alive: true,
    leave: vi.fn(),
    onLeave: (listener) => Object.assign(socket, { close: listener }),
    ping: (answer) => socket.alive && setTimeout(answer, 40, 40),
  };
  return socket;
}

function connect(rejoin, more) {
  const socket = fakeSocket();
  const connection = new (class extends RoomConnection {
    onOpen() {}
    onClose() {}
  })(rejoin && { rejoin, heldMs: () => 45_000, ...more });
  connection.attach(socket);
  return { socket, connection, status: () => connection.status.value };
}

test("a quiet link stays open and is timed, and a dead one is noticed within 5 s", async () => {
  const { socket, connection, status } = connect();
  await pass(60_000);
  expect([status(), connection.roundTripMs]).toEqual([{ state: "open" }, 40]);
  socket.alive = false;
  await pass(5000);
  expect(status()).toEqual({ state: "ended", why: "lost" });
  expect(socket.leave.mock.calls).toEqual([[false]]);
});

test("the countdown runs from the last word heard, and the page then gives up", async () => {
  const { socket, status } = connect(hang);
  socket.alive = false;
  await pass(10_100);
  expect(status()).toEqual({ state: "reconnecting", secondsLeft: 36 });
  await pass(35_000);
  expect(status()).toEqual({ state: "ended", why: "lost" });
});

const ROUND_TRIP_MS = 150;

/** How long after the network's return the page is back. `deadConnections` idle ones each swallow a request. */
async function msToReturn({ fault, outageMs, deadConnections = 0 }) {
  const backMs = Date.now() + outageMs;
  let toSwallow = deadConnections;
  vi.stubGlobal("fetch", async (_, { signal }) => {
    const isDown = Date.now() < backMs;
    if (isDown && fault === "refuses") throw new TypeError("Failed to fetch");
    if (toSwallow-- > 0 || isDown) return hang(signal);
    await pause(2 * ROUND_TRIP_MS);
    return Response.json({});
  });
  async function join(client) {
    await client.http.post("matchmake/joinById/CODE");
    // The socket's own connection, its handshake and the room's state.
    await pause(3 * ROUND_TRIP_MS);
    return fakeSocket();
  }
  const { socket, connection } = connect((rejoin) => openSocket(join, { rejoin, site: "http://127.0.0.1/" }));
  await pass(40);
  socket.alive = false;
  if (fault === "refuses") socket.close(1006);
  while ([socket, null].includes(connection.socket) && Date.now() < backMs + 20_000) await pass(50);
  connection.hangUp();
  return Date.now() - backMs;
}

test.for([
  { fault: "refuses", shortestMs: 250 },
  { fault: "swallows", shortestMs: 2500 },
  { fault: "swallows", shortestMs: 9000, deadConnections: 6 },
])("the page is back within 3 s of the network: %o", async ({ shortestMs, ...network }) => {
  for (let outageMs = shortestMs; outageMs <= 40_000; outageMs += 350) {
    const tookMs = await msToReturn({ ...network, outageMs });
    expect(tookMs, `after ${outageMs} ms`).toBeGreaterThan(0);
    expect(tookMs, `after ${outageMs} ms`).toBeLessThanOrEqual(3000);
  }
});

test("a retry drops a try that hangs, and starts another at once", async () => {
  const rejoin = vi.fn(async () => fakeSocket()).mockImplementationOnce(hang);
  const { socket, connection, status } = connect(rejoin);
  socket.close(1006);
  connection.retryNow();
  await pass(0);
  expect(status()).toEqual({ state: "open" });
});

test.for([
  ["expired", { state: "ended", why: "expired" }],
  ["outdated", { state: "ended", why: "outdated" }],
  ["barred", { state: "ended", why: "barred" }],
  ["busy", { state: "reconnecting", secondsLeft: 42 }],
])("a rejoin that is refused as %s", async ([refusal, expected]) => {
  const { socket, status } = connect(() => Promise.reject({ code: JOIN_REFUSALS[refusal] }));
  socket.close(1006);
  await pass(3000);
  expect(status()).toEqual(expected);
});

test.for([
  ["fault", "open"],
  ["idle", "ended"],
])("a close is final unless the policy outlives it: %s", async ([why, state]) => {
  const { socket, status } = connect(async () => fakeSocket(), { outlives: (why) => why === "fault" });
  socket.close(CLOSE_CODES[why]);
  await pass(0);
  expect(status().state).toBe(state);
});

test("a join that is never answered is called off after 10 s", async () => {
  const fetch = vi.fn((_, { signal }) => hang(signal));
  vi.stubGlobal("fetch", fetch);
  const failed = vi.fn();
  openSocket((client) => client.create("duel"), { site: "http://127.0.0.1/" }).catch(failed);
  await pass(9999);
  expect(failed).not.toHaveBeenCalled();
  await pass(1);
  expect(failed).toHaveBeenCalled();
  expect(fetch.mock.calls.map(([, { signal }]) => signal.aborted)).toEqual([true]);
});

test("a request gets past six dead connections, and only the answered copy is left open", async () => {
  const signals = [];
  vi.stubGlobal("fetch", async (_, { signal }) => (signals.push(signal) > 6 ? "answer" : hang(signal)));
  const answer = fetchInsistently("api");
  await pass(20_000);
  expect(await answer).toBe("answer");
  expect(signals.map(({ aborted }) => aborted)).toEqual([...Array(6).fill(true), false]);
});
