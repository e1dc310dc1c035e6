export type { Observation } from "../ai/glimpse.ts";
export * from "./bot.ts";
export * from "./bots.ts";
