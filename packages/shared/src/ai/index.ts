export * from "./fencer-ai.ts";
export * from "./neighbours.ts";
