import "./findings.css";
import { findingsOf } from "@hedgerow/shared/coach";
import type { Exchange, Rules, Seat } from "@hedgerow/shared/duel";
import { LeaveLink } from "../../ui/leave-guard.tsx";
import { FINDINGS_TITLE, NOTES, PRACTISE } from "./findings-text.ts";

interface FindingsProps {
  exchanges: readonly Exchange[];
  seat: Seat;
  rules: Rules;
}

/** Two or three things for `seat` to take from a bout, each with its drill; nothing at all if nobody attacked. */
export function Findings({ exchanges, seat, rules }: FindingsProps) {
  const findings = findingsOf(exchanges, seat, rules);
  if (findings.length === 0) return null;
  return (
    <ul class="findings" aria-label={FINDINGS_TITLE}>
      {findings.map((found) => {
        const { fact, advice, drill } = NOTES[found.kind](found);
        return (
          <li key={found.kind} class={`finding-${found.tone}`}>
            <p>
              {fact} {advice && <span>{advice}</span>}
            </p>
            <LeaveLink class="button drill-link" to={`#/learn/drill/${drill}`}>
              {PRACTISE}
            </LeaveLink>
          </li>
        );
      })}
    </ul>
  );
}
