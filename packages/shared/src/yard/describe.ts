import { listAnd, listOr } from "../text/index.ts";
import { UNGUARDED_FACTOR } from "./exchange.ts";
import { type Attack, isAttack, isDefence, type Move, shorthand, type YardSettings } from "./move.ts";
import type { Line } from "./protocol.ts";
import { requirementsOf } from "./requires.ts";
import { figure, seconds } from "./text.ts";

export const row = (label: string, text: string): Line => ({ tone: "plain", label, text });
export const heading = (text: string): Line => ({ tone: "heading", text });

export function houseRules({ lethal, groupFights }: YardSettings): string {
  const stakes = lethal ? "This yard is lethal: PL 0 is death." : "Fights end in a knockout.";
  return `${stakes} ${groupFights ? "Anybody may join any fight." : "One against one."}`;
}

/** A move as a player is told to type it: its name, then its aliases in brackets. */
export const labelOf = (move: Move): string =>
  move.aliases.length > 0 ? `${move.name} (${move.aliases.join(", ")})` : move.name;

export const countersOf = (attack: Attack, moves: readonly Move[]): Move[] =>
  moves.filter((move) => attack.counteredBy.includes(move.name));

/** The names of the attacks that a defence stops. */
export const stoppedBy = ({ name }: Move, moves: readonly Move[]): string[] =>
  moves.filter((move) => isAttack(move) && move.counteredBy.includes(name)).map((move) => move.name);

/** The attacks that anybody may use at any time, mildest first among those that do nothing but damage. */
export function plainAttacks(moves: readonly Move[]): Attack[] {
  const extras = (move: Attack) => Number(move.stunBeats + move.knockdownBeats > 0);
  return moves
    .filter(isAttack)
    .filter((move) => requirementsOf(move).length === 0)
    .sort((a, b) => extras(a) - extras(b) || a.damagePct - b.damagePct);
}

function facts(move: Move, { beatMs }: YardSettings): string {
  const needs = requirementsOf(move);
  return [
    `${figure(move.staminaCost)} stamina`,
    isAttack(move)
      ? `${figure(move.damagePct * 100)}% of your PL after ${seconds(move.hitTimeMs)}`
      : `guards ${seconds(move.activeMs)}, then none for ${seconds(move.recoveryMs)}`,
    move.stunBeats > 0 && `stuns for ${seconds(move.stunBeats * beatMs)}`,
    move.knockdownBeats > 0 && `knocks down for ${seconds(move.knockdownBeats * beatMs)}`,
    needs.length > 0 && `needs ${listAnd(needs)}`,
  ]
    .filter(Boolean)
    .join("; ");
}

function matchUps(move: Move, moves: readonly Move[]): string {
  if (isAttack(move)) return `Countered by ${listOr(move.counteredBy) || "nothing"}.`;
  return `Counters ${listAnd(stoppedBy(move, moves)) || "nothing"}.`;
}

export function listMoves(moves: readonly Move[], settings: YardSettings): Line[] {
  const entry = (move: Move) => row(labelOf(move), `${facts(move, settings)}. ${matchUps(move, moves)}`);
  return [
    heading("Attacks"),
    ...moves.filter(isAttack).map(entry),
    heading("Defences"),
    ...moves.filter(isDefence).map(entry),
  ];
}

export function describeMove(move: Move, moves: readonly Move[], settings: YardSettings): Line[] {
  return [
    heading(labelOf(move)),
    { tone: "plain", text: `${move.description} ${facts(move, settings)}. ${matchUps(move, moves)}`.trim() },
    ...(isAttack(move) ? [row("Looks like", move.telegraph.replaceAll("{attacker}", "Somebody"))] : []),
  ];
}

/** How to fight, with examples drawn from whatever moves this yard has. */
export function primer(moves: readonly Move[]): Line[] {
  const [attack] = plainAttacks(moves);
  const counter = attack && countersOf(attack, moves)[0];
  const stunning = moves.filter((move) => move.stunBeats > 0).map(labelOf);
  const lines = [heading("How to fight")];
  if (attack) {
    const text = `Type ${attack.name} NAME to start. Once you are fighting, ${shorthand(attack)} is enough.`;
    lines.push(row("Attack", text));
  }
  if (attack && counter) {
    const example = `${labelOf(counter)} stops ${attack.name}`;
    const price = `Trying nothing costs ${UNGUARDED_FACTOR} times the damage.`;
    lines.push(row("Defend", `Answer a blow before it lands: ${example}. ${price}`));
  }
  if (stunning.length > 0) {
    lines.push(row("Combo", `Stun your foe with ${listOr(stunning)}, then type a sequence that is shown.`));
  }
  lines.push(
    row("Win", "PL is both health and strength. Whoever runs out of PL or stamina falls."),
    row("Moves", moves.map(labelOf).join(", ")),
  );
  return lines;
}
