import "./findings.css";
import { findingsOf } from "@hedgerow/shared/coach";
import type { Exchange, Rules, Seat } from "@hedgerow/shared/duel";
import { FINDINGS_TITLE, NOTES, PRACTISE } from "./findings-text.ts";

interface FindingsProps {
  exchanges: readonly Exchange[];
  seat: Seat;
  rules: Rules;
  /** Offers the drill for a fault. Leave it off where following a link would desert a friend. */
  drills?: boolean;
}

/** Two or three things for `seat` to take from a bout; nothing at all if nobody attacked. */
export function Findings({ exchanges, seat, rules, drills }: FindingsProps) {
  const findings = findingsOf(exchanges, seat, rules);
  if (findings.length === 0) return null;
  return (
    <ul class="findings" aria-label={FINDINGS_TITLE}>
      {findings.map((found) => {
        const { fact, advice, drill } = NOTES[found.kind](found);
        return (
          <li key={found.kind} class={`finding-${found.tone}`}>
            {fact} {advice && <span>{advice}</span>}{" "}
            {drills && drill && <a href={`#/learn/drill/${drill}`}>{PRACTISE}</a>}
          </li>
        );
      })}
    </ul>
  );
}
