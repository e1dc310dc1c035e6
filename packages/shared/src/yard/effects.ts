import { closeExchange } from "./encounter.ts";
import type { Fighter } from "./fighter.ts";
import type { Ground } from "./ground.ts";
import type { Move } from "./move.ts";

function tellAbout(ground: Ground, fighter: Fighter, own: string, seen: string): void {
  ground.tell(fighter, "plain", own);
  for (const foe of fighter.foes.keys()) ground.tell(foe, "plain", `${fighter.name} ${seen}`);
  ground.changed(fighter);
}

/** A fighter who is stunned or floored loses the blow, and the opening, that they had. */
function interrupt(ground: Ground, fighter: Fighter): void {
  fighter.opening = undefined;
  const { swing } = fighter;
  if (!swing) return;
  closeExchange(ground, swing);
  ground.tell(fighter, "plain", `Your ${swing.move.name} comes to nothing.`);
  ground.tell(swing.defender, "plain", `${fighter.name}'s ${swing.move.name} comes to nothing.`);
}

/** Stuns for at least this long from now, without a word. */
export function holdStunned(ground: Ground, fighter: Fighter, ms: number): void {
  if (fighter.stun && fighter.stun.until >= ground.now + ms) return;
  const stun = ground.span(ms);
  fighter.stun = stun;
  ground.changed(fighter);
  ground.after(ms, () => {
    if (fighter.stun !== stun) return;
    endStun(ground, fighter);
    tellAbout(ground, fighter, "Your head clears.", "shakes off the stun.");
  });
}

/** Ends a stun, and every opening that it gave. */
export function endStun(ground: Ground, fighter: Fighter): void {
  fighter.stun = undefined;
  for (const foe of fighter.foes.keys()) if (foe.opening?.foe === fighter) foe.opening = undefined;
  ground.changed(fighter);
}

function knockDown(ground: Ground, fighter: Fighter, ms: number): void {
  if (fighter.knockdown && fighter.knockdown.until >= ground.now + ms) return;
  const knockdown = ground.span(ms);
  fighter.knockdown = knockdown;
  ground.after(ms, () => {
    if (fighter.knockdown !== knockdown) return;
    fighter.knockdown = undefined;
    tellAbout(ground, fighter, "You are back on your feet.", "gets up.");
  });
}

/** Does to a fighter whatever the move's file says it does, damage aside. */
export function afflict(
  ground: Ground,
  fighter: Fighter,
  { stunBeats, knockdownBeats }: Pick<Move, "stunBeats" | "knockdownBeats">,
): void {
  if (fighter.pl === 0) return;
  const { beatMs } = ground.settings;
  if (stunBeats > 0) {
    holdStunned(ground, fighter, Math.round(stunBeats * beatMs));
    tellAbout(ground, fighter, "You are stunned!", "is stunned!");
  }
  if (knockdownBeats > 0) {
    knockDown(ground, fighter, Math.round(knockdownBeats * beatMs));
    tellAbout(ground, fighter, "You are knocked down! You can defend, but not attack.", "is knocked down!");
  }
  if (stunBeats > 0 || knockdownBeats > 0) interrupt(ground, fighter);
}
