export * from "./parse.ts";
export { rulesSchema, tuningSchema } from "./schema.ts";
