export { parseTuning, type TuningProblem, type TuningResult } from "./parse.ts";
export { rulesSchema, tuningSchema } from "./schema.ts";
