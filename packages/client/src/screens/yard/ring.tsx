import { type Condition, FULL_PL, figure, type Standing, type Vitals } from "@hedgerow/shared/yard";
import { useMemo, useRef } from "preact/hooks";
import { useNow } from "./countdown.tsx";
import { type Pose, Puppet } from "./puppet.tsx";
import { Scenery } from "./scenery.tsx";
import type { YardConnection } from "./yard-connection.ts";

const IMPACT_MS = 340;
const BADGES: Record<Condition, string> = { fit: "", stunned: "stunned", down: "down", out: "out cold" };

function Gauge({ owner, label, value, most }: { owner: string; label: string; value: number; most: number }) {
  const width = `${(100 * value) / most}%`;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot hold the trailing bar or its own text
    <div
      class={`yard-gauge yard-${label.toLowerCase()}`}
      role="meter"
      aria-label={`${owner} ${label}`}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={Number(figure(value))}
    >
      <span class="yard-trail" style={{ width }} />
      <span class="yard-level" style={{ width }} />
      <span>{label}</span>
      <span>{figure(value)}</span>
    </div>
  );
}

function Plaque({ vitals, side }: { vitals: Vitals; side: "player" | "rival" }) {
  const owner = side === "player" ? "Your" : `${vitals.name}'s`;
  return (
    <div class={`yard-plaque yard-${side}`}>
      <p>
        <b>{vitals.name}</b> <i>{BADGES[vitals.condition]}</i>
      </p>
      <Gauge owner={owner} label="PL" value={vitals.pl} most={FULL_PL} />
      <Gauge owner={owner} label="Stamina" value={vitals.stamina} most={vitals.maxStamina} />
    </div>
  );
}

/** The two fighters and their bars. Between fights, whoever is picked waits across the yard. */
export function Ring({ yard, across }: { yard: YardConnection; across: Standing | undefined }) {
  const { status, at = 0 } = yard.latest.value ?? {};
  const { foe, guard, swing, incoming = [] } = status ?? {};
  const impact = yard.impact.value;
  const impactEndsAt = useMemo(() => performance.now() + IMPACT_MS, [impact]);
  const guardDropsAt = guard ? at + guard.leftMs - guard.totalMs + guard.activeMs : 0;
  const now = useNow([impactEndsAt, guardDropsAt]);
  const fresh = now < impactEndsAt ? impact : null;

  // A beaten foe stays in the picture while out. The roster hears of the fall a moment after the status.
  const lastFoe = useRef("");
  if (foe) lastFoe.current = foe.name;
  const former = yard.roster.value.find(({ name }) => name === lastFoe.current);
  const stays = former && (foe || former.condition === "out" || former.foe === status?.name);
  const rival = stays ? former : across;

  function poseOf(isMe: boolean, condition: Condition = "fit"): Pose {
    if (condition === "out") return "out";
    if (fresh) return fresh.mine === isMe ? "strike" : fresh.lands ? "hurt" : "guard";
    if (condition !== "fit") return condition;
    if (isMe && now < guardDropsAt) return "guard";
    if (isMe ? swing : incoming.some(({ attacker }) => attacker === foe?.name)) return "windup";
    return foe ? "ready" : "idle";
  }
  const apart = foe || fresh || stays || status?.condition === "out" ? 52 : 78;

  return (
    <section class="yard-ring" aria-label="The fighters" data-jolt={Boolean(fresh?.lands && !fresh.mine)}>
      <Scenery>
        {rival && (
          <Puppet
            side="rival"
            x={600 + apart}
            pose={poseOf(false, (foe ?? rival).condition)}
            partner={rival.partner}
          />
        )}
        <Puppet side="player" x={600 - apart} pose={poseOf(true, status?.condition)} />
        {fresh && (
          <path
            key={fresh.id}
            class="yard-burst"
            d={`M${600 + (fresh.mine ? 1 : -1) * (fresh.lands ? 44 : 30)} 112l5 14 13-8-5 14 15 3-14 6 8 13-14-5-4 15-6-14-13 8 5-14-15-3 14-6-8-13 14 5z`}
            fill={fresh.lands ? "#ffd45e" : "#e6f4f7"}
            stroke="#22201c"
            stroke-width={1.5}
            stroke-linejoin="round"
          />
        )}
      </Scenery>
      {status && <Plaque vitals={status} side="player" />}
      {foe && <Plaque vitals={foe} side="rival" />}
    </section>
  );
}
