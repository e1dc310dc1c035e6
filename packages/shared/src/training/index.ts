export * from "./engine-file.ts";
export * from "./practice.ts";
export * from "./trainer.ts";
