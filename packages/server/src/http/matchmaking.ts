import { createAuthContext, matchMaker, ServerError } from "@colyseus/core";
import { JOIN_REFUSALS } from "@hedgerow/shared/protocol";
import { json, type Request, Router } from "express";
import pWaitFor from "p-wait-for";
import { z } from "zod";
import type { HttpParts } from "./app.ts";
import { sendError } from "./errors.ts";
import { RoomQuota } from "./room-quota.ts";

/** Turns a typed code into a room's id, or throws a `ServerError`. */
type FindRoom = (typed: string) => Promise<string>;

const REDIS_WAIT = { interval: 50, timeout: { milliseconds: 10_000, fallback: () => {} } };
const NO_REDIS = "The server cannot find bouts just now. Try again shortly.";

export const busy = (words: string) => new ServerError(JOIN_REFUSALS.busy, words);
export const restarting = () => busy("The server is restarting. Try again shortly.");

const joinOptions = z.record(z.string(), z.unknown()).default({});

/** Colyseus's matchmaking route, with our limits in front of it. */
export function matchmaking({ settings, metrics, addresses, health }: HttpParts, findRoom: FindRoom): Router {
  const quota = new RoomQuota(settings.MAX_ROOMS_PER_ADDRESS);
  setInterval(() => quota.sweep(), 60_000).unref();

  const hasRedis = () => health() !== "no-redis";

  async function reserveSeat(request: Request<{ method: string; room: string }>) {
    const { method, room } = request.params;
    const options = joinOptions.safeParse(request.body);
    if (!options.success) throw new ServerError(JOIN_REFUSALS.invalid, "Room options must be a JSON object.");
    const address = addresses.of(request);
    const context = createAuthContext({ headers: {}, remoteAddress: address });
    const invoke = (target: string) =>
      matchMaker.controller.invokeMethod(method, target, options.data, context);

    // These lead back to a seat, so they wait out a short loss of Redis and stay open through a drain.
    const isById = method === "joinById" || method === "reconnect";
    if (isById) await pWaitFor(hasRedis, REDIS_WAIT);
    if (!hasRedis()) throw busy(NO_REDIS);
    if (isById) return invoke(method === "joinById" ? await findRoom(room) : room);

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
    await pWaitFor(hasRedis, REDIS_WAIT);
    if (hasRedis()) next();
    else sendError(response, 503, NO_REDIS);
  });
  return router.post("/matchmake/:method/:room", body, async (request, response) => {
    try {
      response.json(await reserveSeat(request));
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      // Colyseus's own words for a silent process quote the request, reconnection token and all.
      const silent = /timed out|is not available/.test(error.message);
      const refusal = silent ? busy("The server that holds this room is not answering.") : error;
      // The SDK reads the code from the HTTP status, so a code outside 400 to 599 cannot be passed on.
      const code = refusal.code >= 400 && refusal.code < 600 ? refusal.code : JOIN_REFUSALS.invalid;
      sendError(response, code, refusal.message);
    }
  });
}
