import { isAttack, isDefence, labelOf, type Move, type YardContent } from "@hedgerow/shared/yard";
import { textTable } from "./table.ts";

/** What counters what, from both sides, with the figures and settings that a writer is tuning. */
export function counterTable({ moves, settings }: YardContent, stockMoves: readonly string[]): string {
  const attacks = moves.filter(isAttack);
  const start = (move: Move) => [
    labelOf(move) + (stockMoves.includes(move.name) ? " *" : ""),
    String(move.staminaCost),
  ];
  const names = (list: readonly string[]) => list.join(", ") || "nothing";
  const stoppedBy = ({ name }: Move) => attacks.filter((one) => one.counteredBy.includes(name));
  return [
    textTable([
      ["ATTACK", "STAMINA", "HIT MS", "DAMAGE", "COUNTERED BY"],
      ...attacks.map((move) => [
        ...start(move),
        `${move.hitTimeMs}`,
        `${move.damagePct}`,
        names(move.counteredBy),
      ]),
    ]),
    textTable([
      ["DEFENCE", "STAMINA", "ACTIVE MS", "RECOVERY MS", "COUNTERS"],
      ...moves
        .filter(isDefence)
        .map((move) => [
          ...start(move),
          `${move.activeMs}`,
          `${move.recoveryMs}`,
          names(stoppedBy(move).map(({ name }) => name)),
        ]),
    ]),
    ...(stockMoves.length > 0 ? ["* a stock move, which the folder does not replace"] : []),
    `lethal = ${settings.lethal}, group_fights = ${settings.groupFights}, ` +
      `sparring_partners = ${settings.sparringPartners}, beat_ms = ${settings.beatMs}`,
  ].join("\n\n");
}
