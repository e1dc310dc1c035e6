export type * from "./format.ts";
export * from "./winner-stays-on.ts";
