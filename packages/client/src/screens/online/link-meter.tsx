import type { DuelConnection } from "../../net/duel-connection.ts";
import { Icon } from "../../ui/icon.tsx";

export function NetOverlay({ duel }: { duel: DuelConnection }) {
  const link = duel.link.value;
  const rows = {
    "Round trip": `${Math.round(link.rttMs)} ms`,
    Jitter: `${Math.round(link.jitterMs)} ms`,
    Allowance: `${link.allowanceTicks} ticks`,
    Corrections: link.corrections,
    "Last correction": `${Math.round(link.lastCorrectionMetres * 100)} cm`,
    Resyncs: link.resyncs,
  };
  return (
    <dl class="net-overlay">
      {Object.entries(rows).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A fencer's ping, the quality of the link as a count of bars, and how many are watching. */
export function LinkMeter({ duel }: { duel: DuelConnection }) {
  const link = duel.link.value;
  const { mySeat, spectators } = duel.room.value;
  return (
    <div class="corner-right link-meter">
      {mySeat && duel.status.value.state === "open" && (
        <p class="chip">
          <span class={`bars ${link.quality}`} role="img" aria-label={`Connection ${link.quality}`}>
            <i />
            <i />
            <i />
          </span>
          <span class="ping">{Math.round(link.rttMs)} ms</span>
        </p>
      )}
      {spectators > 0 && (
        <p class="chip">
          <Icon name="eye" /> {spectators}
          <span class="unseen"> watching</span>
        </p>
      )}
    </div>
  );
}
