import { type Blow, shorthand } from "@hedgerow/shared/yard";
import { Button } from "../../ui/button.tsx";
import { keepFocus } from "./command-line.tsx";
import { Fuse } from "./countdown.tsx";
import { usePreferences } from "./preferences.ts";
import type { YardConnection } from "./yard-connection.ts";

const BLOWS_SHOWN = 2;

function Coming({ yard, blow, at }: { yard: YardConnection; blow: Blow; at: number }) {
  const { hints } = usePreferences().value;
  const answers = yard.moves.value.filter(({ name }) => blow.counteredBy.includes(name)).map(shorthand);
  return (
    <div class="yard-blow">
      <Fuse endsAt={at + blow.leftMs} totalMs={blow.totalMs} />
      <strong>
        <small>{blow.attacker}</small> {blow.move}
      </strong>
      {hints && (
        <span class="yard-answers">
          {answers.map((answer) => (
            <kbd key={answer} class="key" translate={false}>
              {answer}
            </kbd>
          ))}
        </span>
      )}
    </div>
  );
}

/** One strip for whatever matters most this second. It never changes size, so no button moves under a thumb. */
export function Cue({ yard, chosen }: { yard: YardConnection; chosen: string | undefined }) {
  const latest = yard.latest.value;
  if (!latest) return <div class="yard-cue" />;
  const { at, status } = latest;
  const { opening, incoming, swing, foe, condition } = status;
  const idle = {
    out: "You are out cold…",
    stunned: "You are stunned…",
    down: "You are down, but you can still defend.",
    fit: foe
      ? `Watch ${foe.name}, or strike first.`
      : chosen
        ? `Pick an attack to fight ${chosen}.`
        : "Nobody is free.",
  }[condition];

  return (
    <div class="yard-cue">
      {opening && (
        <div class="yard-blow yard-combo">
          <Fuse endsAt={at + opening.leftMs} totalMs={opening.totalMs} drains />
          <strong>Combo!</strong>
          {opening.sequences.map((sequence) => (
            <Button key={sequence} class="small" onMouseDown={keepFocus} onClick={() => yard.send(sequence)}>
              {sequence}
            </Button>
          ))}
        </div>
      )}
      {incoming.slice(0, opening ? 1 : BLOWS_SHOWN).map((blow) => (
        <Coming key={blow.id} yard={yard} blow={blow} at={at} />
      ))}
      {!opening && incoming.length === 0 && <p>{swing ? `Your ${swing.move} is on its way…` : idle}</p>}
    </div>
  );
}
