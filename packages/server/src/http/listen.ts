import { once } from "node:events";
import type { AddressInfo, Server } from "node:net";
import { causeOf, Failure } from "../base/failure.ts";

/** Opens a port, or fails in words that name the setting to change. */
export async function listen(
  server: Server,
  setting: string,
  port: number,
  host?: string,
): Promise<AddressInfo> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new Failure(
        `port ${port} is already in use; stop what is using it or set ${setting} to another.`,
      );
    if (code === "EACCES")
      throw new Failure(`this user may not open port ${port}; set ${setting} to 1024 or above.`);
    throw new Failure(`cannot listen on HOST ${JSON.stringify(host ?? "")}: ${causeOf(error)}.`);
  }
}
