import { CLOSE_CODES, JOIN_REFUSALS } from "@hedgerow/shared/protocol";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fetchInsistently } from "./deadline.ts";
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
