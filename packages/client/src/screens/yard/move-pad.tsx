import { isAttack, isDefence, type Move, shorthand } from "@hedgerow/shared/yard";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { keepFocus } from "./command-line.tsx";
import { Fuse, useNow } from "./countdown.tsx";
import { usePreferences } from "./preferences.ts";
import type { YardConnection } from "./yard-connection.ts";

interface KeyProps {
  name: string;
  short?: string;
  /** Shown as disabled, but a press is still sent, so that the server can say why it is refused. */
  barred: boolean;
  hint?: "soon" | "now" | undefined;
  onPress(): void;
  children?: ComponentChildren;
}

function MoveKey({ name, short = name, barred, hint, onPress, children }: KeyProps) {
  return (
    <Button
      class="yard-move"
      aria-disabled={barred}
      data-hint={hint}
      onMouseDown={keepFocus}
      onClick={onPress}
    >
      {children}
      <span>{name}</span> {short !== name && <kbd translate={false}>{short}</kbd>}
    </Button>
  );
}

/** A button for every move that the files define. Ordinary attacks come before specials. */
export function MovePad({ yard, chosen }: { yard: YardConnection; chosen: string | undefined }) {
  const { status, at = 0 } = yard.latest.value ?? {};
  const { guard, swing, incoming: [blow] = [] } = status ?? {};
  const { hints } = usePreferences().value;
  const isSpecial = (move: Move) => Number(Object.keys(move.requires).length > 0);
  const attacks = yard.moves.value.filter(isAttack).sort((a, b) => isSpecial(a) - isSpecial(b));
  const defences = yard.moves.value.filter(isDefence);
  const guardEndsAt = at + (guard?.leftMs ?? 0);
  const landsAt = at + (blow?.leftMs ?? 0);
  const now = useNow([guardEndsAt, ...defences.map(({ activeMs }) => landsAt - activeMs)]);
  const isFit = status?.condition === "fit";
  const isFighting = status?.mode === "combat";
  const mayDefend = isFighting && status.condition !== "stunned" && !(guard && now < guardEndsAt);
  const isBarred = ({ name }: Move) => status?.barred.includes(name) ?? true;
  const target = chosen === undefined || chosen === status?.foe?.name ? "" : ` ${chosen}`;

  return (
    <div class="yard-pad">
      <fieldset class="yard-attacks">
        <legend>Attack</legend>
        {attacks.map((move) => (
          <MoveKey
            key={move.name}
            name={move.name}
            short={shorthand(move)}
            barred={!isFit || isBarred(move)}
            onPress={() => yard.send(shorthand(move) + target)}
          >
            {swing?.move === move.name && <Fuse endsAt={at + swing.leftMs} totalMs={swing.totalMs} />}
          </MoveKey>
        ))}
        <MoveKey name="flee" barred={!isFit || !isFighting} onPress={() => yard.send("flee")} />
      </fieldset>
      <fieldset class="yard-defences">
        <legend>Defend</legend>
        {defences.map((move) => {
          const barred = !mayDefend || isBarred(move);
          const answers = !barred && hints && blow?.counteredBy.includes(move.name);
          return (
            <MoveKey
              key={move.name}
              name={move.name}
              short={shorthand(move)}
              barred={barred}
              hint={answers ? (now >= landsAt - move.activeMs ? "now" : "soon") : undefined}
              onPress={() => yard.send(shorthand(move))}
            >
              {guard?.move === move.name && <Fuse endsAt={guardEndsAt} totalMs={guard.totalMs} drains />}
            </MoveKey>
          );
        })}
      </fieldset>
    </div>
  );
}
