import stock from "../../../../content/tuning.json" with { type: "json" };

/** Durations are seconds. `whiff` is the debt of a commitment that met nothing. */
export interface Commitment {
  readonly windup: number;
  readonly active: number;
  readonly recover: number;
  readonly whiff: number;
}

export interface Attack extends Commitment {
  readonly reach: number;
  readonly minReach: number;
  readonly advance: number;
  /** The debt of an attack that was stopped. */
  readonly parried: number;
  /** Recovery walks back the ground that the attack covered. */
  readonly recoil: boolean;
}

/** Every number that decides a bout, in metres and seconds: what a replay carries and a client predicts with. */
export interface Rules {
  readonly version: number;
  readonly ACTIONS: {
    readonly thrust: Attack;
    readonly sweep: Attack;
    readonly lunge: Attack;
    readonly parry: Commitment;
  };
  readonly COMMIT_BUFFER: number;
  readonly POST_STEP: number;
  readonly POST_ROOTED: number;
  readonly POST_RECLAIM: number;
  readonly POST_CHURN: number;
  readonly POST_CHURN_MAX: number;
  readonly LAWN_HALF: number;
  readonly LINE_LIMIT: number;
  readonly STANCE: number;
  readonly WALK_SPEED: number;
  readonly RETREAT_FACTOR: number;
  readonly MIN_GAP: number;
  readonly LEASH: number;
  readonly CLASH_PUSHBACK: number;
  readonly RIPOSTE_WINDOW: number;
  readonly RIPOSTE_QUICK: number;
  readonly RIPOSTE_REACH: number;
  readonly RIPOSTE_POSTS: number;
  readonly HIT_STUN: number;
  readonly SALUTE_TIME: number;
  readonly TOUCH_PAUSE: number;
  /** On the match clock; 0 for no limit. */
  readonly BOUT_TIME: number;
  readonly START_LINE: number;
}

/**
 * For each key added since version 1, the value under which a bout goes as it did before that key existed.
 * A stored replay's rules are laid over these, so every new key needs an entry here.
 */
export const NEUTRAL_RULES = { BOUT_TIME: 0, START_LINE: 0 } satisfies Partial<Rules>;

const { neighbours: _, ...stockRules } = stock;
export const STOCK_RULES: Rules = stockRules;

export const {
  ACTIONS,
  POST_STEP,
  POST_ROOTED,
  POST_RECLAIM,
  POST_CHURN,
  POST_CHURN_MAX,
  LAWN_HALF,
  LINE_LIMIT,
  STANCE,
  WALK_SPEED,
  RETREAT_FACTOR,
  MIN_GAP,
  LEASH,
  CLASH_PUSHBACK,
  RIPOSTE_WINDOW,
  RIPOSTE_QUICK,
  RIPOSTE_REACH,
  RIPOSTE_POSTS,
  HIT_STUN,
  SALUTE_TIME,
  TOUCH_PAUSE,
} = STOCK_RULES;
