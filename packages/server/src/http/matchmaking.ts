import { createAuthContext, matchMaker, ServerError } from "@colyseus/core";
import { JOIN_REFUSALS } from "@hedgerow/shared/protocol";
import { json, type Request, Router } from "express";
import { z } from "zod";
import type { Metrics } from "../base/metrics.ts";
import type { Settings } from "../base/settings.ts";
import { waitFor } from "../base/wait-for.ts";
import type { ClientAddresses } from "./addresses.ts";
import type { Health } from "./app.ts";
import { RoomQuota } from "./room-quota.ts";

interface Parts {
  settings: Settings;
  metrics: Metrics;
  addresses: ClientAddresses;
  health: () => Health;
  /** Turns a typed code into a room's id, or throws a `ServerError`. */
  findRoom: (typed: string) => Promise<string>;
}

type Invoke = (roomNameOrId: string) => Promise<{ roomId: string }>;

const REDIS_WAIT_MS = 10_000;
const NO_REDIS = "The server cannot find bouts just now. Try again shortly.";

export const busy = (words: string) => new ServerError(JOIN_REFUSALS.busy, words);
export const restarting = () => busy("The server is restarting. Try again shortly.");

const joinOptions = z.record(z.string(), z.unknown()).default({});

/** Colyseus's matchmaking route, with our limits in front of it. Refusals are `{ code, error }`, as its SDK expects. */
export function matchmaking({ settings, metrics, addresses, health, findRoom }: Parts): Router {
  const quota = new RoomQuota(settings.MAX_ROOMS_PER_ADDRESS);
  setInterval(() => quota.sweep(), 60_000).unref();

  /** The way back to a seat. It stays open through a drain, and waits out a short loss of Redis. */
  async function enterById(method: string, typed: string, invoke: Invoke) {
    await waitFor(() => health() !== "no-redis", REDIS_WAIT_MS);
    needRedis();
    return invoke(method === "joinById" ? await findRoom(typed) : typed);
  }

  function needRedis(): void {
    if (health() === "no-redis") throw busy(NO_REDIS);
  }

  async function reserveSeat(request: Request<{ method: string; room: string }>) {
    const { method, room } = request.params;
    const options = joinOptions.safeParse(request.body);
    if (!options.success) throw new ServerError(JOIN_REFUSALS.invalid, "Room options must be a JSON object.");
    const address = addresses.of(request);
    const context = createAuthContext({ headers: {}, remoteAddress: address });
    const invoke: Invoke = (target) =>
      matchMaker.controller.invokeMethod(method, target, options.data, context);
    if (method === "joinById" || method === "reconnect") return enterById(method, room, invoke);

    needRedis();
    if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) {
      metrics.refused("draining");
      throw restarting();
    }
    const seat = await quota.charge(address, () => invoke(room));
    if (seat) return seat;
    metrics.refused("rooms_per_address");
    throw busy("Too many rooms are open from your address. Leave one and try again.");
  }

  const body = json({ limit: settings.MAX_MESSAGE_BYTES, inflate: false });
  // While Redis is away these would hang, and just after it is back they would call a live room expired.
  const router = Router().get(["/api/bouts", "/api/rooms/:code"], async (_request, response, next) => {
    await waitFor(() => health() !== "no-redis", REDIS_WAIT_MS);
    if (health() === "no-redis") response.status(503).json({ code: 503, error: NO_REDIS });
    else next();
  });
  return router.post("/matchmake/:method/:room", body, async (request, response) => {
    try {
      response.json(await reserveSeat(request));
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      // Colyseus's own words for a silent process quote the request, reconnection token and all.
      const silent = /timed out|is not available/.test(error.message);
      const refusal = silent ? busy("The server that holds this room is not answering.") : error;
      // The SDK reads the code from the HTTP status, so one that is no status cannot be passed on.
      const code = refusal.code >= 400 && refusal.code < 600 ? refusal.code : JOIN_REFUSALS.invalid;
      response.status(code).json({ code, error: refusal.message });
    }
  });
}
