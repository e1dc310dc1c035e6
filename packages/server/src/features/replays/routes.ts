import { IDENTITY_HEADER } from "@hedgerow/shared/protocol";
import { type ErrorRequestHandler, type Request, type RequestHandler, Router } from "express";
import { sendError } from "../../http/errors.ts";
import type { Archive } from "../../storage/archive.ts";
import { StorageError } from "../../storage/threads.ts";

const isReplayId = (id: string): boolean => /^[A-Za-z0-9]{22}$/.test(id);
const identityOf = (request: Request): string => request.get(IDENTITY_HEADER) ?? "";

const needIdentity: RequestHandler = (request, response, next) => {
  if (/^[\w-]{16,64}$/.test(identityOf(request))) return next();
  sendError(response, 401, `Send your identity, 16 to 64 letters, digits, - and _, in ${IDENTITY_HEADER}.`);
};

export function archiveRoutes(archive: Archive): Router {
  const unavailable: ErrorRequestHandler = (err, _request, response, next) => {
    if (!(err instanceof StorageError)) return next(err);
    archive.logError("the archive could not answer", err);
    sendError(response, 503, "The archive cannot be reached just now. Try again in a minute.");
  };

  return Router()
    .get("/api/replays/:id", async ({ params: { id } }, response) => {
      const file = isReplayId(id) ? await archive.replay(id) : undefined;
      if (file) response.attachment(file.fileName).send(file.text);
      else sendError(response, 404, "There is no such replay. It may have been deleted, or have expired.");
    })
    .use("/api/record", needIdentity)
    .get("/api/record", async (request, response) => {
      response.type("json").send(await archive.summary(identityOf(request)));
    })
    .get("/api/record/bouts", async (request, response) => {
      const { before } = request.query;
      if (before !== undefined && !(typeof before === "string" && /^\d{1,15}$/.test(before)))
        return sendError(response, 400, "`before` must be the `next` of an earlier page.");
      response.json(
        await archive.bouts(identityOf(request), before === undefined ? undefined : Number(before)),
      );
    })
    .delete("/api/record/bouts/:id", async (request, response) => {
      const { id } = request.params;
      if (isReplayId(id) && (await archive.forget(identityOf(request), id))) response.json({ deleted: 1 });
      else sendError(response, 404, "That bout is not in your record.");
    })
    .delete("/api/record", async (request, response) => {
      response.json({ deleted: await archive.forget(identityOf(request)) });
    })
    .use(["/api/replays", "/api/record"], unavailable);
}
