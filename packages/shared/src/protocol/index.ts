export * from "./code.ts";
export * from "./room.ts";
export type * from "./wire.ts";
