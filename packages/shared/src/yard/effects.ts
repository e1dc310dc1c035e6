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

/** Stuns for at least this long from now, without a word. */
export function holdStunned(world: World, fighter: Fighter, ms: number): void {
  if (fighter.stun && fighter.stun.until >= world.now + ms) return;
  const stun = world.span(ms);
  fighter.stun = stun;
  world.changed(fighter);
  world.after(ms, () => {
    if (fighter.stun !== stun) return;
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
  if (fighter.knockdown && fighter.knockdown.until >= world.now + ms) return;
  const knockdown = world.span(ms);
  fighter.knockdown = knockdown;
  world.after(ms, () => {
    if (fighter.knockdown !== knockdown) return;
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
