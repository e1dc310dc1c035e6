export * from "./bot.ts";
export * from "./engine/engine.ts";
export { engineBot } from "./engine/engine-bot.ts";
export { DECISION_TICKS } from "./engine/engine-play.ts";
export { CHOICES, type Choice } from "./engine/network.ts";
export * from "./fencer-ai.ts";
export * from "./neighbours.ts";
export * from "./tuning.ts";
