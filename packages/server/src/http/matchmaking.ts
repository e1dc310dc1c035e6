import { createAuthContext, matchMaker, ServerError } from "@colyseus/core";
import { json, type Request, Router } from "express";
import { z } from "zod";
import type { Metrics } from "../metrics.ts";
import type { Settings } from "../settings.ts";
import { waitFor } from "../wait-for.ts";
import type { Addresses } from "./addresses.ts";
import type { Health } from "./app.ts";
import { RoomQuota } from "./room-quota.ts";

interface Parts {
  settings: Settings;
  metrics: Metrics;
  addresses: Addresses;
  health: () => Health;
}

const joinOptions = z.record(z.string(), z.unknown()).default({});

/** Colyseus's matchmaking route, with our limits in front of it. Refusals are `{ code, error }`, as its SDK expects. */
export function matchmaking({ settings, metrics, addresses, health }: Parts): Router {
  const quota = new RoomQuota(settings.MAX_ROOMS_PER_ADDRESS);
  setInterval(() => quota.sweep(), 60_000).unref();

  async function reserveSeat(request: Request<{ method: string; room: string }>) {
    const { method, room } = request.params;
    const options = joinOptions.safeParse(request.body);
    if (!options.success) throw new ServerError(400, "Room options must be a JSON object.");
    // A fencer who reloads in the middle of a bout would rather wait out a restart of Redis than be turned away.
    if (method === "reconnect") await waitFor(() => health() !== "no-redis", 10_000);
    if (health() === "no-redis")
      throw new ServerError(503, "The server cannot find bouts just now. Try again shortly.");
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN && method !== "reconnect") {
      metrics.refused("draining");
      throw new ServerError(503, "The server is restarting. Try again shortly.");
    }

    const address = addresses.of(request);
    const context = createAuthContext({ headers: {}, remoteAddress: address });
    const invoke = () => matchMaker.controller.invokeMethod(method, room, options.data, context);
    if (method !== "create" && method !== "joinOrCreate") return invoke();
    const seat = await quota.charge(address, invoke);
    if (seat) return seat;
    metrics.refused("rooms_per_address");
    throw new ServerError(429, "Too many rooms are open from your address. Leave one and try again.");
  }

  const body = json({ limit: settings.MAX_MESSAGE_BYTES, inflate: false });
  return Router().post("/matchmake/:method/:room", body, async (request, response) => {
    try {
      response.json(await reserveSeat(request));
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      // Colyseus's own words for a silent process quote the request, reconnection token and all.
      if (/timed out|is not available/.test(error.message)) {
        response.status(503).json({ code: 503, error: "The server that held this bout is not answering." });
        return;
      }
      // The SDK reads the code from the HTTP status, so one that is no status cannot be passed on.
      const code = error.code >= 400 && error.code < 600 ? error.code : 400;
      response.status(code).json({ code, error: error.message });
    }
  });
}
