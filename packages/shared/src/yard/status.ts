import { spell } from "./combo.ts";
import { conditionOf, type Exchange, type Fighter, isResting, modeOf, type Span } from "./fighter.ts";
import type { Blow, Countdown, Frame, Standing, Status, Vitals } from "./protocol.ts";
import { isBarred } from "./requires.ts";
import type { World } from "./world.ts";

function vitalsOf(fighter: Fighter): Vitals {
  const { name, pl, stamina, maxStamina } = fighter;
  return { name, pl, stamina, maxStamina, condition: conditionOf(fighter) };
}

function statusOf({ now, book }: World, fighter: Fighter): Status {
  const countdown = ({ id, from, until }: Span): Countdown => ({
    id,
    leftMs: until - now,
    totalMs: until - from,
  });
  const blow = (exchange: Exchange): Blow => ({
    ...countdown(exchange),
    attacker: exchange.attacker.name,
    defender: exchange.defender.name,
    move: exchange.move.name,
    counteredBy: exchange.move.counteredBy,
  });
  const { target, swing, guard, opening } = fighter;
  return {
    ...vitalsOf(fighter),
    mode: modeOf(fighter),
    foe: target ? vitalsOf(target) : null,
    incoming: fighter.incoming.map(blow),
    swing: swing ? blow(swing) : null,
    guard:
      guard && guard.until > now
        ? { ...countdown(guard), move: guard.move.name, activeMs: guard.move.activeMs }
        : null,
    opening: opening ? { ...countdown(opening), sequences: opening.sequences.map(spell) } : null,
    barred: book.moves.filter((move) => isBarred(move, fighter, target)).map((move) => move.name),
  };
}

/** Empties a fighter's part of the outbox. */
export function takeFrame(world: World, fighter: Fighter): Frame | undefined {
  const pending = world.outbox.get(fighter);
  if (!pending) return undefined;
  world.outbox.delete(fighter);
  const { changed, ...frame } = pending;
  return changed ? { ...frame, status: statusOf(world, fighter) } : frame;
}

export function standingOf(fighter: Fighter, now: number): Standing {
  return {
    name: fighter.name,
    partner: fighter.billing !== undefined,
    pl: Math.ceil(fighter.pl),
    condition: conditionOf(fighter),
    foe: fighter.target?.name ?? "",
    resting: isResting(fighter, now) || (fighter.away !== undefined && !fighter.target),
  };
}
