export * from "./drills.ts";
export * from "./findings.ts";
export * from "./frame-tape.ts";
