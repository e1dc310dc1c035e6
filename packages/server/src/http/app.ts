import express, { type ErrorRequestHandler, type Express, type RequestHandler } from "express";
import helmet from "helmet";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Log } from "../base/log.ts";
import { clientDir } from "../base/paths.ts";
import type { Services } from "../base/services.ts";
import type { ClientAddresses } from "./addresses.ts";
import { assets } from "./assets.ts";
import { sendError } from "./errors.ts";

export type Health = "ok" | "draining" | "no-redis";

export interface HttpParts extends Services {
  addresses: ClientAddresses;
  health: () => Health;
}

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'none'"],
      scriptSrc: ["'self'"],
      styleSrc: ["'self'"],
      fontSrc: ["'self'"],
      // Phaser's stock textures are data URLs, and result cards are drawn in the page.
      imgSrc: ["'self'", "data:", "blob:"],
      connectSrc: ["'self'"],
      manifestSrc: ["'self'"],
      workerSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  // These belong to whoever ends TLS; on a plain-HTTP LAN they only raise warnings.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // Other sites show the preview picture.
  crossOriginResourcePolicy: { policy: "cross-origin" },
  xFrameOptions: { action: "deny" },
});

/** The rate limit on matchmaking and the API, by client address. */
function rateLimit({ settings, metrics, addresses }: HttpParts): RequestHandler {
  const limiter = new RateLimiterMemory({ points: settings.MAX_REQUESTS_PER_MINUTE, duration: 60 });
  return (request, response, next) => {
    response.set("Cache-Control", "no-store");
    limiter.consume(addresses.of(request)).then(
      () => next(),
      ({ msBeforeNext }: { msBeforeNext: number }) => {
        metrics.refused("requests");
        response.set("Retry-After", String(Math.ceil(msBeforeNext / 1000)));
        sendError(response, 429, "Too many requests from your address. Try again in a minute.");
      },
    );
  };
}

function errorHandler(log: Log): ErrorRequestHandler {
  return (err: Error & { status?: number }, request, response, _next) => {
    const code = err.status && err.status >= 400 && err.status < 500 ? err.status : 500;
    // The route's pattern stands in for the path, which may hold a token.
    if (code === 500) log.error({ err, route: request.route?.path }, "request failed");
    if (response.headersSent) return void response.destroy();
    const error = code === 500 ? "The server could not answer." : `The request was refused: ${err.message}`;
    sendError(response, code, error);
  };
}

/** `routes` are matchmaking and the API, each router with its full paths. */
export function createApp(parts: HttpParts, routes: RequestHandler[]): Express {
  const { settings, metrics } = parts;
  return express()
    .use(securityHeaders)
    .get("/healthz", (_, response) => {
      const status = parts.health();
      response.status(status === "ok" ? 200 : 503);
      response.set("Cache-Control", "no-store").json({ status });
    })
    .get("/metrics", async (request, response, next) => {
      // Whatever came through a proxy came from outside, however that proxy is set up.
      if (request.headers["x-forwarded-for"] || request.headers.forwarded) return next();
      response.set({ "Cache-Control": "no-store", "Content-Type": metrics.registry.contentType });
      response.end(await metrics.registry.metrics());
    })
    .use(["/matchmake", "/api"], rateLimit(parts))
    .use(routes)
    .use(assets(clientDir, settings.PUBLIC_URL))
    .use((_, response) => sendError(response, 404, "There is nothing here."))
    .use(errorHandler(parts.log));
}
