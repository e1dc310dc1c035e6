export * from "./room.ts";
