export * from "./code.ts";
export type * from "./messages.ts";
export * from "./room.ts";
export type * from "./sdk.ts";
export type * from "./state.ts";
