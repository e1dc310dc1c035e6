import { isAttack, isDefence, labelOf, type Move, stoppedBy, type YardContent } from "@hedgerow/shared/yard";
import { textTable } from "./table.ts";

/** What counters what, from both sides, with the figures and settings that a writer is tuning. */
export function counterTable({ moves, settings }: YardContent, stockMoves: readonly string[]): string {
  const names = (list: readonly string[]) => list.join(", ") || "nothing";
  const row = (move: Move, figures: number[], matchUps: readonly string[]) => [
    labelOf(move) + (stockMoves.includes(move.name) ? " *" : ""),
    ...[move.staminaCost, ...figures].map(String),
    names(matchUps),
  ];
  const attacks = moves
    .filter(isAttack)
    .map((move) => row(move, [move.hitTimeMs, move.damagePct], move.counteredBy));
  const defences = moves
    .filter(isDefence)
    .map((move) => row(move, [move.activeMs, move.recoveryMs], stoppedBy(move, moves)));
  return [
    textTable([["ATTACK", "STAMINA", "HIT MS", "DAMAGE", "COUNTERED BY"], ...attacks]),
    textTable([["DEFENCE", "STAMINA", "ACTIVE MS", "RECOVERY MS", "COUNTERS"], ...defences]),
    ...(stockMoves.length > 0 ? ["* a stock move, which the folder does not replace"] : []),
    `lethal = ${settings.lethal}, group_fights = ${settings.groupFights}, ` +
      `sparring_partners = ${settings.sparringPartners}, beat_ms = ${settings.beatMs}`,
  ].join("\n\n");
}
