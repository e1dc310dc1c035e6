import { type AttackName, toTicks } from "@hedgerow/shared/duel";
import type { FencerView } from "../../../../session/session.ts";
import type { Act, Cue } from "./act.ts";
import { chestAt, keepClear, strike } from "./measure.ts";
import { blend, clamp, easeOut, lerp, type Pose, posed, progress, shortTurn, smooth } from "./pose.ts";
import { ATTACKS, LEAP } from "./poses/attacks.ts";
import { GATHERING, OPENINGS, PARRY, POISED } from "./poses/defence.ts";
import { DAZED } from "./poses/manners.ts";

/** Blades that have met are held together for this long. */
const BIND_TICKS = 5;

function onGuard({ me, guard, time, gap, lively }: Cue): Act {
  const beat = time * 0.13 + me.facing;
  const pose = posed({}, guard);
  pose.hipY += Math.sin(beat) * 1.7 * lively;
  pose.handY += Math.sin(beat - 0.9) * 1.2 * lively;
  pose.offY += Math.sin(beat - 1.4) * 2 * lively;
  pose.aim += Math.sin(beat * 0.5) * 0.035 * lively;
  const way = Math.abs(me.speed) < 0.2 ? 0 : Math.sign(me.speed);
  pose.lean += way * 0.09;
  pose.aim -= way * 0.07;
  pose.hipY -= Math.abs(way) * 2;
  return { name: `guard${way}`, pose: keepClear(pose, gap), face: way > 0 ? "keen" : "calm", carry: 1 };
}

function poised({ me, view, gap }: Cue): Act {
  const window = toTicks(view.rules.RIPOSTE_WINDOW);
  const tellLeft = me.riposteTicks / window;
  if (window - me.riposteTicks < BIND_TICKS)
    return { name: "ward", pose: keepClear(posed({}, PARRY), gap), face: "brace", carry: 0, tell: "ward" };
  return {
    name: "poised",
    pose: keepClear(posed({}, POISED), gap),
    face: "sly",
    carry: 1,
    tell: "poised",
    tellLeft,
  };
}

const isCrowded = ({ me, gap }: Cue): boolean => gap < me.stroke.minReach - 1e-6;

/** The blow, `t` of the way through its active ticks. */
function blow(cue: Cue, attack: AttackName, t: number): Pose {
  const { me, gap } = cue;
  // With no room to bring the point down, it goes by over the foe's head.
  if (isCrowded(cue)) return posed({ aim: 1.2, handX: 30, handY: 12, blade: 125 }, ATTACKS[attack].near);
  const pose = strike(attack, chestAt(Math.min(me.stroke.reach, gap)), attack === "sweep" ? t * 0.26 : 0);
  // The front foot lands ahead, and the knee comes over it as the body travels on.
  pose.frontX += Math.min(50, me.stroke.metresPerTick * me.stroke.activeTicks * 100) * (0.5 - t);
  return pose;
}

/** The swing is level, so from the side the point runs round a flat ellipse and the blade foreshortens. */
function scythe(from: Pose, to: Pose, t: number): Pose {
  const pose = blend(from, to, smooth(t));
  const turn = lerp(from.aim, to.aim, t);
  const dip = Math.sin(turn);
  const [ahead, up] = [Math.cos(turn), dip < 0 ? dip * 0.42 : dip];
  pose.aim = turn + shortTurn(Math.atan2(up, ahead) - turn);
  pose.blade *= Math.hypot(ahead, up);
  pose.handY -= Math.sin(t * Math.PI) * 34;
  return pose;
}

function windUp(cue: Cue, attack: AttackName): Act {
  const { me, gap } = cue;
  const { tell, coiled, release } = ATTACKS[attack];
  const t = clamp(me.phaseTicks / me.stroke.windupTicks);
  const act = { name: attack, carry: 0.15, swinging: true, riposte: me.ripostePending };
  const mark = attack === "thrust" ? "aim" : "none";
  if (t < release)
    return {
      ...act,
      face: "fierce",
      tell: mark,
      pose: keepClear(blend(tell, coiled, easeOut(t / release)), gap),
    };

  const flight = progress(t, release, 1);
  const from = keepClear(posed({}, coiled), gap);
  const to = blow(cue, attack, 0);
  if (attack === "sweep") return { ...act, face: "shout", pose: scythe(from, to, flight) };
  const pose = blend(from, to, flight ** 1.5);
  pose.frontX = lerp(from.frontX, to.frontX, easeOut(flight));
  if (attack === "lunge") {
    const air = Math.sin(flight * Math.PI);
    for (const key of ["hipY", "frontY", "frontToe", "backY"] as const) pose[key] += LEAP[key] * air;
  }
  return { ...act, face: "shout", pose, swinging: me.ripostePending, tell: "dart", tellLeft: flight };
}

function strikeOut(cue: Cue, attack: AttackName): Act {
  const { me } = cue;
  const t = clamp(me.phaseTicks / me.stroke.activeTicks);
  return {
    name: `${attack}!`,
    pose: blow(cue, attack, t),
    face: "shout",
    carry: 0,
    planted: true,
    swinging: attack === "sweep" || me.ripostePending,
    riposte: me.ripostePending,
    tell: attack === "sweep" ? "none" : "dart",
    tellLeft: 1 - t * 0.7,
  };
}

const ticksSinceStopped = (fencer: FencerView): number =>
  fencer.phase === "recover" && fencer.action !== "" && !fencer.whiffed
    ? fencer.phaseTicks + fencer.stroke.parriedTicks
    : Number.POSITIVE_INFINITY;

/** The instant of steel on steel: the point is carried up past the foe's blade. */
function bind({ me, foe, gap }: Cue, attack: AttackName): Act {
  const clash = Math.abs(ticksSinceStopped(foe) - ticksSinceStopped(me)) < 1;
  const tipX = clash ? gap * 50 + 24 : chestAt(gap) - 18;
  const pose = strike(attack, Math.min(tipX, chestAt(me.stroke.reach)), clash ? 0.5 : 0.42);
  pose.bow = -7;
  return { name: "bind", pose, face: "brace", carry: 0, held: true };
}

function openingOf({ me, view }: Cue): keyof typeof OPENINGS {
  if (me.action === "parry") return "flailed";
  if (!me.whiffed) return "parried";
  // The gap changes during a debt, so the umpire's word is taken as soon as it has been given.
  const since = me.phaseTicks + me.stroke.whiffTicks;
  const call = view.exchanges.findLast((one) => one.seat === me.seat);
  if (call && view.tick - call.tick <= since + me.stroke.activeTicks)
    return call.verdict === "CROWDED" ? "crowded" : "short";
  return Math.abs(view.rival.x - view.player.x) < me.stroke.minReach ? "crowded" : "short";
}

function recover(cue: Cue): Act {
  const { me, gap, guard, lively } = cue;
  const opening = openingOf(cue);
  const pose = posed({}, OPENINGS[opening]);
  const since = me.phaseTicks + (me.whiffed ? me.stroke.whiffTicks : me.stroke.parriedTicks);
  const totter = Math.sin(since * 0.32) * lively;
  pose.lean += totter * 0.06;
  pose.backY *= 1 + totter * 0.15;
  pose.offX += Math.cos(since * 0.5) * 12 * lively;
  pose.offY += Math.sin(since * 0.5) * 9 * lively;
  if (opening === "parried") pose.bow = Math.sin(since * 1.5) * 13 * Math.exp(-since / 22) * lively;
  if (me.phaseTicks < 0)
    return {
      name: opening,
      pose: keepClear(pose, gap),
      face: "alarm",
      carry: 1,
      fade: opening === "short" ? 0.8 : 0.66,
      tell: "sweat",
    };

  // The guard comes back late, so that a fencer who is still recovering never looks ready.
  const t = progress(me.phaseTicks, 0, me.stroke.recoverTicks);

  const gathered = blend(pose, GATHERING, smooth(progress(t, 0, 0.4)));
  const back = blend(gathered, guard, smooth(progress(t, 0.6, 1)));
  return { name: opening, pose: keepClear(back, gap), face: "cross", carry: 1 };
}

/** The act of a fencer in play, from the frame data alone. */
export function swordplay(cue: Cue): Act {
  const { me, gap } = cue;
  if (me.action === "" && me.phase === "recover")
    return {
      name: "stagger",
      pose: keepClear(posed({}, DAZED), gap),
      face: "dazed",
      carry: 1,
      tell: "stars",
    };
  if (me.action === "") return me.riposteTicks > 0 ? poised(cue) : onGuard(cue);
  if (me.phase === "recover")
    return me.action !== "parry" && ticksSinceStopped(me) < BIND_TICKS ? bind(cue, me.action) : recover(cue);
  if (me.action !== "parry")
    return me.phase === "windup" ? windUp(cue, me.action) : strikeOut(cue, me.action);

  // A parry covers from its first tick, so it is drawn complete from its first tick.
  const { windupTicks, activeTicks } = me.stroke;
  const spent = me.phaseTicks + (me.phase === "active" ? windupTicks : 0);
  const pose = posed({ aim: PARRY.aim + 0.16 * Math.exp(-spent / 3) }, PARRY);
  const tellLeft = 1 - spent / (windupTicks + activeTicks);
  return {
    name: "parry",
    pose: keepClear(pose, gap),
    face: "brace",
    carry: 0.1,
    tell: "ward",
    tellLeft,
  };
}
