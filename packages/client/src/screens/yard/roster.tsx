import type { Standing } from "@hedgerow/shared/yard";
import { keepFocus } from "./command-line.tsx";

/** `who` lists the rest. */
const SHOWN = 40;

export const isFree = ({ foe, resting }: Standing): boolean => foe === "" && !resting;

function doing(standing: Standing): string {
  if (standing.condition === "out") return "out cold";
  if (standing.resting) return "resting";
  return standing.foe ? `fighting ${standing.foe}` : "free";
}

interface RosterProps {
  others: readonly Standing[];
  chosen: string | undefined;
  onChoose(name: string): void;
}

/** Who else is here. The one who is picked is whom the attack buttons aim at. */
export function Roster({ others, chosen, onChoose }: RosterProps) {
  return (
    <section class="yard-roster" aria-labelledby="yard-roster">
      <h2 id="yard-roster">Whom to fight</h2>
      <ul>
        {others.slice(0, SHOWN).map((other) => (
          <li key={other.name}>
            <button
              type="button"
              aria-pressed={other.name === chosen}
              data-free={isFree(other)}
              onMouseDown={keepFocus}
              onClick={() => onChoose(other.name)}
            >
              <b>{other.name}</b> {other.partner && <i>bot</i>} <small>{doing(other)}</small>
            </button>
          </li>
        ))}
        {others.length > SHOWN && <li class="yard-more">and {others.length - SHOWN} more: type who</li>}
      </ul>
    </section>
  );
}
