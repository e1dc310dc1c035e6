export { makeReplay, parseReplay, refuseSize } from "./file.ts";
export { replayFileName } from "./file-name.ts";
export type * from "./record-api.ts";
export type { Replay, ReplayFault, ReplayFencer, ReplayRefusal, ReplayResult } from "./replay.ts";
export { REPLAY_LIMITS } from "./replay.ts";
