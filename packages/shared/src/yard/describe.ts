import { listAnd, listOr } from "../text/index.ts";
import { UNGUARDED_FACTOR } from "./exchange.ts";
import { lineOf, typed } from "./line.ts";
import { type Attack, isAttack, isDefence, type Move, shorthand, type YardSettings } from "./move.ts";
import type { Line } from "./protocol.ts";
import { requirementsOf } from "./requires.ts";
import { figure, seconds } from "./text.ts";

export const row = (label: string, text: string): Line => ({ ...lineOf("plain", text), label });
export const heading = (text: string): Line => ({ tone: "heading", text });

export function houseRules({ lethal, groupFights }: YardSettings): string {
  const stakes = lethal ? "This yard is lethal: PL 0 is death." : "Fights end in a knockout.";
  return `${stakes} ${groupFights ? "Anybody may join any fight." : "One against one."}`;
}

/** A move as a player is told to type it: its name, then its aliases in brackets. */
export const labelOf = (move: Move): string =>
  move.aliases.length > 0 ? `${move.name} (${move.aliases.join(", ")})` : move.name;

/** The same, for the middle of a sentence. */
export const typedLabel = (move: Move): string =>
  labelOf({ ...move, name: typed(move.name), aliases: move.aliases.map(typed) });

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
  if (isAttack(move)) return `Countered by ${listOr(move.counteredBy.map(typed)) || "nothing"}.`;
  return `Counters ${listAnd(stoppedBy(move, moves).map(typed)) || "nothing"}.`;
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
    lineOf("plain", `${move.description} ${facts(move, settings)}. ${matchUps(move, moves)}`.trim()),
    ...(isAttack(move) ? [row("Looks like", move.telegraph.replaceAll("{attacker}", "Somebody"))] : []),
  ];
}

/** A row of the primer, and what `help` adds when it is asked about that row alone. */
interface Topic {
  readonly words: readonly string[];
  readonly summary: Line;
  readonly more: string;
}

/** How to fight, with examples drawn from whatever moves this yard has. */
export function topicsOf(moves: readonly Move[]): Topic[] {
  const [attack] = plainAttacks(moves);
  const counter = attack && countersOf(attack, moves)[0];
  const stunning = moves.filter((move) => move.stunBeats > 0);
  const list = (some: readonly Move[]) => listOr(some.map(typedLabel));
  const topics: (Topic | false | undefined)[] = [
    attack && {
      words: ["attacks", "attacking", "fighting"],
      summary: row(
        "Attack",
        `Type ${typed(`${attack.name} NAME`)} to start. Once you are fighting, ${typed(shorthand(attack))} is enough.`,
      ),
      more: `You may have one blow in the air at a time: ${list(moves.filter(isAttack))}.`,
    },
    attack &&
      counter && {
        words: ["defending", "defences", "defenses", "counters"],
        summary: row(
          "Defend",
          `Answer a blow before it lands: ${typedLabel(counter)} stops ${attack.name}. ` +
            `Trying nothing costs ${UNGUARDED_FACTOR} times the damage.`,
        ),
        more: `A defence must still be up when the blow lands, so do not be too early with ${list(moves.filter(isDefence))}.`,
      },
    {
      words: ["combos", "stunned", "openings"],
      summary: row(
        "Combo",
        stunning.length > 0
          ? `Stun your foe with ${list(stunning)}, then type a sequence that is shown.`
          : "No move in this yard stuns, so there are no combos.",
      ),
      more: "Typed before the stun wears off, a sequence lands at once, and harder than its moves would. It may chain to another.",
    },
    {
      words: ["winning", "stamina"],
      summary: row("Win", "PL is both health and strength. Whoever runs out of PL or stamina falls."),
      more: `Every move costs stamina. Both come back once the fight is over, and ${typed("flee")} ends it sooner.`,
    },
  ];
  return topics.flatMap((topic) => topic || []);
}

export const primer = (moves: readonly Move[]): Line[] => [
  heading("How to fight"),
  ...topicsOf(moves).map(({ summary }) => summary),
  row("Moves", moves.map(typedLabel).join(", ")),
];
