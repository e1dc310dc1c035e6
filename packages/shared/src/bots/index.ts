export * from "./bot.ts";
export * from "./fencer-ai.ts";
export * from "./neighbours.ts";
export * from "./tuning.ts";
