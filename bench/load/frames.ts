import { Protocol } from "@colyseus/core";
import { Packr } from "msgpackr";

const packr = new Packr({ useRecords: false });

/** A room message as the SDK frames it. The SDK itself is too heavy to run by the thousand beside the server. */
export function frame(type: string, payload?: unknown): Buffer {
  const head = Buffer.from([Protocol.ROOM_DATA, 0xa0 | type.length, ...Buffer.from(type)]);
  return payload === undefined ? head : Buffer.concat([head, packr.pack(payload)]);
}

export const typeOf = (message: Buffer): string =>
  message.toString("latin1", 2, 2 + ((message[1] ?? 0) & 0x1f));

export const payloadOf = <Payload>(message: Buffer): Payload =>
  packr.unpack(message.subarray(2 + ((message[1] ?? 0) & 0x1f)));
