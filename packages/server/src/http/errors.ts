import type { Response } from "express";

/** Every refusal over HTTP has this shape, which is also what Colyseus's SDK expects. */
export function sendError(response: Response, code: number, error: string): void {
  response.status(code).set("Cache-Control", "no-store").json({ code, error });
}
