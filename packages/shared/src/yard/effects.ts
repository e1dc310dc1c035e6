import { closeExchange } from "./encounter.ts";
import type { Fighter } from "./fighter.ts";
import type { Move } from "./move.ts";
import type { World } from "./world.ts";

function tellAbout(world: World, fighter: Fighter, own: string, seen: string): void {
  world.tell(fighter, "plain", own);
  for (const foe of fighter.foes.keys()) world.tell(foe, "plain", `${fighter.name} ${seen}`);
  world.changed(fighter);
}

/** A fighter who is stunned or floored loses the blow, and the opening, that they had. */
function interrupt(world: World, fighter: Fighter): void {
  fighter.opening = undefined;
  const { swing } = fighter;
  if (!swing) return;
  closeExchange(world, swing);
  world.tell(fighter, "plain", `Your ${swing.move.name} comes to nothing.`);
  world.tell(swing.defender, "plain", `${fighter.name}'s ${swing.move.name} comes to nothing.`);
}

/** Puts a fighter in a condition for at least `ms` from now, then calls `end` unless it was replaced or lifted. */
function impose(world: World, fighter: Fighter, kind: "stun" | "knockdown", ms: number, end: () => void) {
  if ((fighter[kind]?.until ?? -1) >= world.now + ms) return;
  const span = world.span(ms);
  fighter[kind] = span;
  world.changed(fighter);
  world.after(ms, () => fighter[kind] === span && end());
}

/** Stuns for at least this long from now, and prints nothing. */
export function holdStunned(world: World, fighter: Fighter, ms: number): void {
  impose(world, fighter, "stun", ms, () => {
    endStun(world, fighter);
    tellAbout(world, fighter, "Your head clears.", "shakes off the stun.");
  });
}

/** Ends a stun, and every opening that it gave. */
export function endStun(world: World, fighter: Fighter): void {
  fighter.stun = undefined;
  for (const foe of fighter.foes.keys()) if (foe.opening?.foe === fighter) foe.opening = undefined;
  world.changed(fighter);
}

function knockDown(world: World, fighter: Fighter, ms: number): void {
  impose(world, fighter, "knockdown", ms, () => {
    fighter.knockdown = undefined;
    tellAbout(world, fighter, "You are back on your feet.", "gets up.");
  });
}

/** Does to a fighter whatever the move's file says it does, damage aside. */
export function afflict(
  world: World,
  fighter: Fighter,
  { stunBeats, knockdownBeats }: Pick<Move, "stunBeats" | "knockdownBeats">,
): void {
  if (fighter.pl === 0) return;
  const { beatMs } = world.settings;
  if (stunBeats > 0) {
    holdStunned(world, fighter, Math.round(stunBeats * beatMs));
    tellAbout(world, fighter, "You are stunned!", "is stunned!");
  }
  if (knockdownBeats > 0) {
    knockDown(world, fighter, Math.round(knockdownBeats * beatMs));
    tellAbout(world, fighter, "You are knocked down! You can defend, but not attack.", "is knocked down!");
  }
  if (stunBeats > 0 || knockdownBeats > 0) interrupt(world, fighter);
}
