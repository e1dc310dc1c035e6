import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { type Frame, joinWhenOpen } from "@hedgerow/shared/yard";
import { until } from "../../testkit/processes.ts";

/** Waits on a growing text. Each wait starts where the last one ended. */
export function listener(text: () => string) {
  let read = 0;
  return async (pattern: RegExp | string) => {
    const find = () => {
      const rest = text().slice(read);
      const found = typeof pattern === "string" ? pattern : pattern.exec(rest)?.[0];
      if (found === undefined || !rest.includes(found)) return undefined;
      read += rest.indexOf(found) + found.length;
      return found;
    };
    return until(String(pattern), find, 40_000).catch(() => {
      throw new Error(`Never heard ${pattern} in:\n${text().slice(read)}`);
    });
  };
}

/** A bare TCP client that negotiates nothing. With a name, it walks in. */
export async function telnetPlayer(port: number | undefined, name?: string) {
  const socket = connect({ port: Number(port), host: "127.0.0.1", noDelay: true });
  let text = "";
  socket.setEncoding("utf8").on("data", (chunk) => {
    text += chunk;
  });
  socket.on("error", () => {});
  await once(socket, "connect");
  const player = {
    socket,
    text: () => text,
    hears: listener(() => text),
    type: (line: string) => void socket.write(`${line}\r\n`),
    leave: () => void socket.destroy(),
  };
  if (name) {
    player.type(name);
    await player.hears(`Welcome, ${name}.`);
  }
  return player;
}

/** A client of the room, as the docs describe one. */
export async function roomPlayer(
  url: string,
  name: string,
  options: { secret?: string; after?: number } = {},
) {
  const room = await joinWhenOpen(() => new Client(url).joinOrCreate("yard", { name, ...options }), sleep);
  room.reconnection.enabled = false;
  const frames: Frame[] = [];
  room.onMessage("frame", (frame) => frames.push(frame));
  const text = () =>
    frames.flatMap(({ lines }) => lines.map((line) => `${line.label ?? ""} ${line.text}\n`)).join("");
  const hears = listener(text);
  if (options.after === undefined) await hears(`Welcome, ${name}.`);
  return {
    room,
    frames,
    text,
    hears,
    type: (line: string) => room.send("command", line),
    leave: () => room.connection.close(),
  };
}
