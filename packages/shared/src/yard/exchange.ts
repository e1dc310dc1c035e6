import { offerCombos } from "./combo.ts";
import { afflict, endStun } from "./effects.ts";
import { closeExchange, engage, settle } from "./encounter.ts";
import { type Exchange, type Fighter, hindrance, isResting, less, modeOf } from "./fighter.ts";
import { estrangement } from "./ignoring.ts";
import type { Attack, Defence } from "./move.ts";
import type { MoveBook } from "./move-book.ts";
import { barTo } from "./requires.ts";
import { figure, seconds } from "./text.ts";
import type { CommandError, World } from "./world.ts";

export const UNGUARDED_FACTOR = 1.5;

type Verdict =
  | { readonly kind: "countered" | "wrong" | "lapsed"; readonly defence: Defence }
  | { readonly kind: "unguarded" };

/** The moves that a fighter plays by: new files reach each fighter between exchanges. */
export const bookFor = (world: World, fighter: Fighter): MoveBook => fighter.incoming[0]?.book ?? world.book;

function offLimits(world: World, attacker: Fighter, defender: Fighter): CommandError {
  if (defender === attacker) return "You cannot attack yourself.";
  if (attacker.foes.has(defender)) return undefined;
  const refusal = estrangement(attacker, defender);
  if (refusal) return refusal;
  if (defender.away && !defender.target) return `${defender.name} has lost the connection. Let them be.`;
  if (!world.settings.groupFights) {
    if (attacker.target)
      return `You are fighting ${attacker.target.name}, and this yard has no group fights.`;
    if (defender.target) return `${defender.name} is busy with ${defender.target.name}. Wait your turn.`;
  }
  if (defender.out) return `${defender.name} is out cold. Let them be.`;
  if (!isResting(defender, world.now)) return undefined;
  const waitSeconds = Math.ceil((defender.safeUntil - world.now) / 1000);
  return `${defender.name} is getting their breath back. Wait ${waitSeconds} s.`;
}

/** IDLE to PENDING. Every attack, whatever was typed, comes through here. */
export function attack(world: World, attacker: Fighter, move: Attack, defender: Fighter): CommandError {
  const refusal =
    hindrance(attacker) ??
    offLimits(world, attacker, defender) ??
    (attacker.swing && `Your ${attacker.swing.move.name} is still on its way.`) ??
    barTo(move, attacker, defender);
  if (refusal) return refusal;

  const book = bookFor(world, attacker);
  const exchange: Exchange = { ...world.span(move.hitTimeMs), attacker, defender, move, book };
  engage(world, attacker, defender);
  attacker.stamina = less(attacker.stamina, move.staminaCost);
  attacker.swing = exchange;
  attacker.opening = undefined;
  defender.incoming = [...defender.incoming, exchange].sort((a, b) => a.until - b.until);
  world.tell(attacker, "plain", `You aim your ${move.name} at ${defender.name}.`);
  world.tell(defender, "telegraph", move.telegraph.split("{attacker}").join(attacker.name));
  world.changed(attacker);
  world.after(move.hitTimeMs, () => attacker.swing === exchange && resolveDue(world));
  return undefined;
}

/** Every defence, whatever was typed, comes through here. */
export function defend(world: World, fighter: Fighter, move: Defence): CommandError {
  if (fighter.out || fighter.stun) return hindrance(fighter);
  if (modeOf(fighter) !== "combat") return "Nobody is attacking you. Save your breath.";
  const { guard } = fighter;
  if (guard && guard.until > world.now) {
    return `After your ${guard.move.name} you cannot defend for another ${seconds(guard.until - world.now)}.`;
  }
  const refusal = barTo(move, fighter, fighter.incoming[0]?.attacker ?? fighter.target);
  if (refusal) return refusal;

  fighter.stamina = less(fighter.stamina, move.staminaCost);
  fighter.guard = { ...world.span(move.activeMs + move.recoveryMs), move };
  world.tell(fighter, "plain", `You ${move.name}.`);
  world.changed(fighter);
  settle(world, [fighter]);
  return undefined;
}

function judge({ defender: { guard }, move, from, until }: Exchange): Verdict {
  if (!guard) return { kind: "unguarded" };
  const defence = guard.move;
  const activeUntil = guard.from + defence.activeMs;
  if (activeUntil >= until) {
    return { kind: move.counteredBy.includes(defence.name) ? "countered" : "wrong", defence };
  }
  // A defence that was over before the blow was declared was no attempt on this blow.
  return activeUntil > from ? { kind: "lapsed", defence } : { kind: "unguarded" };
}

function damageOf({ attacker, move }: Exchange, { kind }: Verdict): number {
  if (kind === "countered") return 0;
  return attacker.pl * move.damagePct * (kind === "unguarded" ? UNGUARDED_FACTOR : 1);
}

function report(world: World, { attacker, defender, move }: Exchange, verdict: Verdict, damage: number) {
  const theirs = `${attacker.name}'s ${move.name}`;
  if (verdict.kind === "countered") {
    const { name } = verdict.defence;
    world.tell(defender, "countered", `Countered! Your ${name} stops ${theirs}.`);
    world.tell(attacker, "countered", `${defender.name} counters your ${move.name} with ${name}.`);
    world.tellOthers(attacker, defender, `${defender.name} counters ${theirs}.`);
    return;
  }
  const hits = `${theirs} hits you for ${figure(damage)}.`;
  if (verdict.kind === "unguarded") {
    world.tell(defender, "taken", `${hits} You tried no defence, so it hurts half as much again.`);
  } else {
    const why = verdict.kind === "wrong" ? "was the wrong defence" : "had run out";
    world.tell(defender, "taken", `${hits} Your ${verdict.defence.name} ${why}.`);
  }
  world.tell(attacker, "dealt", `Your ${move.name} hits ${defender.name} for ${figure(damage)}.`);
  world.tellOthers(attacker, defender, `${theirs} hits ${defender.name} for ${figure(damage)}.`);
}

/**
 * RESOLVE, for all the blows due at this instant. Each step is done for all of them before the next
 * begins, so it makes no difference who arrived or typed first.
 */
function resolveDue(world: World): void {
  const blows = [];
  for (const { swing: exchange } of world.fighters.values()) {
    if (exchange?.until !== world.now) continue;
    const verdict = judge(exchange);
    blows.push({ exchange, verdict, damage: damageOf(exchange, verdict) });
  }

  for (const { exchange, verdict, damage } of blows) {
    const { defender } = exchange;
    closeExchange(world, exchange);
    defender.pl = less(defender.pl, damage);
    report(world, exchange, verdict, damage);
    // A hit ends a stun. Otherwise one counter would allow free blows until a knockout, and combos would be pointless.
    if (verdict.kind !== "countered" && defender.stun) endStun(world, defender);
  }

  const outcomes = blows.map(({ exchange: { attacker, defender, move }, verdict }) =>
    verdict.kind === "countered"
      ? { winner: defender, loser: attacker, move: verdict.defence }
      : { winner: attacker, loser: defender, move },
  );
  for (const { loser, move } of outcomes) afflict(world, loser, move);
  settle(
    world,
    outcomes.flatMap(({ winner, loser }) => [winner, loser, ...loser.foes.keys()]),
  );
  for (const { winner, loser, move } of outcomes) {
    if (move.stunBeats > 0 && loser.stun) offerCombos(world, winner, loser, loser.stun.until - world.now, 0);
  }
}
