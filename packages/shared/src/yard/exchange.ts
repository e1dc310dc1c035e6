import { offerCombos } from "./combo.ts";
import { afflict, endStun } from "./effects.ts";
import { closeExchange, engage, settle } from "./encounter.ts";
import { type Exchange, type Fighter, hindrance, isResting, less, modeOf } from "./fighter.ts";
import type { Ground, Refusal } from "./ground.ts";
import type { Attack, Defence } from "./move.ts";
import type { MoveBook } from "./move-book.ts";
import { barTo } from "./requires.ts";
import { figure, seconds } from "./text.ts";

export const UNGUARDED_FACTOR = 1.5;

type Verdict =
  | { readonly kind: "countered" | "wrong" | "lapsed"; readonly defence: Defence }
  | { readonly kind: "unguarded" };

/** The moves that a fighter plays by: new files reach each fighter between exchanges. */
export const bookFor = (ground: Ground, fighter: Fighter): MoveBook =>
  fighter.incoming[0]?.book ?? ground.book;

function offLimits(ground: Ground, attacker: Fighter, defender: Fighter): Refusal {
  if (defender === attacker) return "You cannot attack yourself.";
  if (attacker.foes.has(defender)) return undefined;
  if (!ground.settings.groupFights) {
    if (attacker.target)
      return `You are fighting ${attacker.target.name}, and this yard has no group fights.`;
    if (defender.target) return `${defender.name} is busy with ${defender.target.name}. Wait your turn.`;
  }
  if (defender.out) return `${defender.name} is out cold. Let them be.`;
  if (!isResting(defender, ground.now)) return undefined;
  const waitSeconds = Math.ceil((defender.safeUntil - ground.now) / 1000);
  return `${defender.name} is getting their breath back. Wait ${waitSeconds} s.`;
}

/** IDLE to PENDING. Every attack, whatever was typed, comes through here. */
export function attack(ground: Ground, attacker: Fighter, move: Attack, defender: Fighter): Refusal {
  const refusal =
    hindrance(attacker) ??
    offLimits(ground, attacker, defender) ??
    (attacker.swing && `Your ${attacker.swing.move.name} is still on its way.`) ??
    barTo(move, attacker, defender);
  if (refusal) return refusal;

  const book = bookFor(ground, attacker);
  const exchange: Exchange = { ...ground.span(move.hitTimeMs), attacker, defender, move, book };
  engage(ground, attacker, defender);
  attacker.stamina = less(attacker.stamina, move.staminaCost);
  attacker.swing = exchange;
  attacker.opening = undefined;
  defender.incoming = [...defender.incoming, exchange].sort((a, b) => a.until - b.until);
  ground.tell(attacker, "plain", `You aim your ${move.name} at ${defender.name}.`);
  ground.tell(defender, "telegraph", move.telegraph.split("{attacker}").join(attacker.name));
  ground.changed(attacker);
  ground.after(move.hitTimeMs, () => attacker.swing === exchange && resolveDue(ground));
  return undefined;
}

/** Every defence, whatever was typed, comes through here. */
export function defend(ground: Ground, fighter: Fighter, move: Defence): Refusal {
  if (fighter.out || fighter.stun) return hindrance(fighter);
  if (modeOf(fighter) !== "combat") return "Nobody is attacking you. Save your breath.";
  const { guard } = fighter;
  if (guard && guard.until > ground.now) {
    return `After your ${guard.move.name} you cannot defend for another ${seconds(guard.until - ground.now)}.`;
  }
  const refusal = barTo(move, fighter, fighter.incoming[0]?.attacker ?? fighter.target);
  if (refusal) return refusal;

  fighter.stamina = less(fighter.stamina, move.staminaCost);
  fighter.guard = { ...ground.span(move.activeMs + move.recoveryMs), move };
  ground.tell(fighter, "plain", `You ${move.name}.`);
  ground.changed(fighter);
  settle(ground, [fighter]);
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

function report(ground: Ground, { attacker, defender, move }: Exchange, verdict: Verdict, damage: number) {
  const theirs = `${attacker.name}'s ${move.name}`;
  if (verdict.kind === "countered") {
    const { name } = verdict.defence;
    ground.tell(defender, "countered", `Countered! Your ${name} stops ${theirs}.`);
    ground.tell(attacker, "countered", `${defender.name} counters your ${move.name} with ${name}.`);
    ground.tellOthers(attacker, defender, `${defender.name} counters ${theirs}.`);
    return;
  }
  const hits = `${theirs} hits you for ${figure(damage)}.`;
  if (verdict.kind === "unguarded") {
    ground.tell(defender, "taken", `${hits} You tried no defence, so it hurts half as much again.`);
  } else {
    const why = verdict.kind === "wrong" ? "was the wrong defence" : "had run out";
    ground.tell(defender, "taken", `${hits} Your ${verdict.defence.name} ${why}.`);
  }
  ground.tell(attacker, "dealt", `Your ${move.name} hits ${defender.name} for ${figure(damage)}.`);
  ground.tellOthers(attacker, defender, `${theirs} hits ${defender.name} for ${figure(damage)}.`);
}

/**
 * RESOLVE, for all the blows due at this instant. Each step is done for all of them before the next
 * begins, so it makes no difference who arrived or typed first.
 */
function resolveDue(ground: Ground): void {
  const blows = [];
  for (const { swing: exchange } of ground.fighters.values()) {
    if (exchange?.until !== ground.now) continue;
    const verdict = judge(exchange);
    blows.push({ exchange, verdict, damage: damageOf(exchange, verdict) });
  }

  for (const { exchange, verdict, damage } of blows) {
    const { defender } = exchange;
    closeExchange(ground, exchange);
    defender.pl = less(defender.pl, damage);
    report(ground, exchange, verdict, damage);
    // Were a stun to outlast a blow, any one counter would be a knockout, and a combo no prize.
    if (verdict.kind !== "countered" && defender.stun) endStun(ground, defender);
  }

  const outcomes = blows.map(({ exchange: { attacker, defender, move }, verdict }) =>
    verdict.kind === "countered"
      ? { winner: defender, loser: attacker, move: verdict.defence }
      : { winner: attacker, loser: defender, move },
  );
  for (const { loser, move } of outcomes) afflict(ground, loser, move);
  settle(
    ground,
    outcomes.flatMap(({ winner, loser }) => [winner, loser, ...loser.foes.keys()]),
  );
  for (const { winner, loser, move } of outcomes) {
    if (move.stunBeats > 0 && loser.stun)
      offerCombos(ground, winner, loser, loser.stun.until - ground.now, 0);
  }
}
