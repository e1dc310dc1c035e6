import "./frame-meter.css";
import { FrameTape, type Reading, type Run, type Spell, TAPE_SPAN } from "@hedgerow/shared/coach";
import { SEATS, type Seat } from "@hedgerow/shared/duel";
import { useLayoutEffect, useState } from "preact/hooks";
import type { BoutView } from "../../session/session.ts";
import { useServices } from "../../ui/services.ts";
import { nameOf } from "../../ui/text/names.ts";

const SPELL_NAMES: Record<Spell, string> = {
  windup: "Windup",
  strike: "Blade",
  cover: "Parry",
  debt: "Debt",
  recover: "Recovery",
  window: "Riposte",
  touched: "Touched",
};

const METER = {
  title: "Frame meter",
  you: "You",
  advantage: "Advantage in ticks",
  unit: "60 ticks to a second",
  row: (name: string, runs: Run[]) =>
    `${name}: ${runs.map(({ spell, ticks }) => `${SPELL_NAMES[spell]} ${ticks}`).join(", ") || "on guard"}`,
  signed: (ticks: number | null) =>
    ticks === null ? "·" : `${["−", "±", "+"][Math.sign(ticks) + 1]}${Math.abs(ticks)}`,
};

const LEGEND: Spell[] = ["windup", "strike", "cover", "debt", "recover", "window"];
/** A shorter run has no room for its length. */
const LABELLED_TICKS = 5;

const across = (ticks: number) => `${(100 * ticks) / TAPE_SPAN}%`;

function Bar({ run, from }: { run: Run; from: number }) {
  const start = Math.max(0, run.from - from);
  const shown = Math.min(TAPE_SPAN, run.from + run.ticks - from) - start;
  return (
    <span class={`meter-${run.spell}`} style={{ left: across(start), width: across(shown) }}>
      {shown >= LABELLED_TICKS && run.ticks}
    </span>
  );
}

function Row({ seat, name, reading }: { seat: Seat; name: string; reading: Reading }) {
  const { from, now, advantage } = reading;
  const runs = reading[seat];
  const ahead = advantage === null || seat === "player" ? advantage : 0 - advantage;
  const standing = ahead === null ? "" : ["behind", "", "ahead"][Math.sign(ahead) + 1];
  return (
    <div class={`meter-row ${seat}`}>
      <span class="meter-name">{name}</span>
      <div class="meter-track" role="img" aria-label={METER.row(name, runs)}>
        {runs.map((run) => (
          <Bar key={run.from} run={run} from={from} />
        ))}
        {runs.length > 0 && now + 1 - from < TAPE_SPAN && <i style={{ left: across(now + 1 - from) }} />}
      </div>
      <span class={`meter-advantage ${standing}`} title={METER.advantage}>
        <span class="unseen">{METER.advantage}</span>
        {METER.signed(ahead)}
      </span>
    </div>
  );
}

interface FrameMeterProps {
  view: BoutView;
  legend?: boolean;
  /** One that has seen the whole bout already, so that a seek shows what led up to it. */
  tape?: FrameTape | undefined;
}

/**
 * Both fencers' latest strokes, tick by tick, with who is free first. It follows `view` by itself through any seek,
 * step or speed, and remembers the ticks that it has seen until it is given another view.
 */
export function FrameMeter({ view, legend = true, tape: given }: FrameMeterProps) {
  const { everyFrame } = useServices();
  const [reading, setReading] = useState<Reading>();
  useLayoutEffect(() => {
    const tape = given ?? new FrameTape();
    tape.observe(view, view.rules);
    setReading(tape.read());
    return everyFrame("draw", () => tape.observe(view, view.rules) && setReading(tape.read()));
  }, [view, given]);
  const label = (seat: Seat) => (seat === view.mySeat ? METER.you : nameOf(view[seat]));
  return (
    <section class="meter picture" style={{ "--span": TAPE_SPAN }} aria-label={METER.title}>
      {reading && SEATS.map((seat) => <Row key={seat} seat={seat} name={label(seat)} reading={reading} />)}
      {legend && (
        <ul class="meter-legend">
          {LEGEND.map((spell) => (
            <li key={spell}>
              <span class={`meter-${spell}`} />
              {SPELL_NAMES[spell]}
            </li>
          ))}
          <li class="meter-unit">{METER.unit}</li>
        </ul>
      )}
    </section>
  );
}
