export type * from "./format.ts";
export * from "./warm-up.ts";
export * from "./winner-stays-on.ts";
