export type { Observation } from "../ai/glimpse.ts";
export * from "./bot.ts";
export * from "./bots.ts";
export * from "./bout.ts";
export * from "./contestants.ts";
export * from "./figures.ts";
export * from "./search.ts";
export * from "./tally.ts";
