export const DRILL_KEYS = ["riposte", "punish", "read"] as const;
export type DrillKey = (typeof DRILL_KEYS)[number];
