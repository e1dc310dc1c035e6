import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { takeTurns } from "./request-limits.ts";

test("an address has four requests at the archive at once, even if it abandons them, and a stranger's does not wait", async () => {
  const inProgress = [];
  let arrived = 0;
  const addresses = { of: (request) => ++arrived && request.query.from };
  const server = express()
    .use(takeTurns({ addresses }), (request, response) => inProgress.push({ ...request.query, response }))
    .listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, "listening");
  const ask = (from, signal) =>
    fetch(`http://127.0.0.1:${server.address().port}/?from=${from}`, { signal }).catch(() => {});
  const eventually = (check) => vi.waitUntil(check, { timeout: 30_000 });

  const impatient = new AbortController();
  for (let sent = 0; sent < 4; sent++) ask("school", impatient.signal);
  await eventually(() => inProgress.length === 4);
  impatient.abort();
  await eventually(() => inProgress.every(({ response }) => response.destroyed));
  const waiting = [ask("school"), ask("school")];
  await eventually(() => arrived === 6);
  ask("stranger");
  await eventually(() => inProgress.length >= 5);
  expect(inProgress.slice(4).map(({ from }) => from)).toEqual(["stranger"]);

  for (const { response } of inProgress.splice(0)) response.json({});
  await eventually(() => inProgress.length === 2);
  for (const { response } of inProgress) response.json({});
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 200]);
});
