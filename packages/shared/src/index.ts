/** The published rules, `hedgerow-assizes/rules`. Whatever is named here must keep working in every release. */
export { FencerAI } from "./ai/fencer-ai.ts";
export {
  NEIGHBOURS,
  type Neighbour,
  type NeighbourKey,
  neighbour,
  neighbourIndexOf,
  neighbourNearestSkill,
  STYLES,
  type Style,
  style,
} from "./ai/neighbours.ts";
export { Fencer } from "./duel/fencer.ts";
export { clampX, postDrive, resetX, winner } from "./duel/ground.ts";
export { DuelMatch, type Intents, type MatchOptions } from "./duel/match.ts";
export {
  advanceSpeed,
  measureFault,
  parriedOf,
  reachOf,
  resolveTouch,
  whiffOf,
  windupOf,
} from "./duel/strokes.ts";
export {
  type ActionName,
  type AttackName,
  COLOR,
  type DuelEvent,
  type Exchange,
  type Intent,
  isAttack,
  type MatchState,
  type Phase,
  type Seat,
  SIDE,
  TICK_RATE,
} from "./duel/terms.ts";
export {
  ACTIONS,
  CLASH_PUSHBACK,
  HIT_STUN,
  LAWN_HALF,
  LEASH,
  LINE_LIMIT,
  MIN_GAP,
  POST_CHURN,
  POST_CHURN_MAX,
  POST_RECLAIM,
  POST_ROOTED,
  POST_STEP,
  RETREAT_FACTOR,
  RIPOSTE_POSTS,
  RIPOSTE_QUICK,
  RIPOSTE_REACH,
  RIPOSTE_WINDOW,
  type Rules,
  SALUTE_TIME,
  STANCE,
  STOCK_TUNING,
  TOUCH_PAUSE,
  type Tuning,
  WALK_SPEED,
} from "./duel/tuning.ts";
