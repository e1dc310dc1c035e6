import { type Decision, isStroke, sharesOf } from "./decisions.ts";

/** A stroke, or a spell without one, that good play would seldom have chosen. Playouts then say what it cost. */
export interface Doubt {
  tick: number;
  lastTick: number;
  /** The decision within it that good play makes least often, and how often that is. */
  oddest: Decision;
  share: number;
}

/** A choice that good play makes oftener than this is not questioned. */
const USUAL_SHARE = { stroke: 0.25, chance: 0.25, footwork: 0.1 };
/** Nobody is blamed for doing nothing until this long after the engine would have acted: 450 ms in all. */
const PATIENCE_TICKS = 12;

const shareOf = (decision: Decision): number => sharesOf(decision)[decision.choice];

/** The footwork of a fencer whose foe is seen recovering is one spell, however it varies. */
function spellOf(decision: Decision): "chance" | "footwork" | null {
  if (isStroke(decision.choice)) return null;
  if (decision.foe.isOpen) return "chance";
  return shareOf(decision) < USUAL_SHARE.footwork ? "footwork" : null;
}

function doubtOver(first: Decision, rest: Decision[], lastTick: number): Doubt {
  const oddest = rest.reduce((odd, one) => (shareOf(one) < shareOf(odd) ? one : odd), first);
  return { tick: first.tick, lastTick, oddest, share: shareOf(oddest) };
}

/** `next` is the decision that ended the spell, if it came on the very next tick. */
function doubtAbout([first, ...rest]: Decision[], next?: Decision): Doubt | null {
  if (!first || rest.length + 1 < PATIENCE_TICKS) return null;
  // Longer footwork would be played out blind, against a foe to whom the fencer might have reacted.
  if (!first.foe.isOpen) return doubtOver(first, [], first.tick + PATIENCE_TICKS - 1);
  // A chance that was taken late is judged with the stroke that took it.
  const lastTick = next && isStroke(next.choice) ? next.tick : first.tick + rest.length;
  const doubt = doubtOver(
    first,
    rest.filter(({ canRiposte }) => canRiposte === first.canRiposte),
    lastTick,
  );
  return doubt.share < USUAL_SHARE.chance ? doubt : null;
}

/** In order of time. Of more than `most`, the oddest are kept. */
export function doubtsIn(decisions: Iterable<Decision>, most: number): Doubt[] {
  const found: (Doubt | null)[] = [];
  let spell: Decision[] = [];
  let lastKind: ReturnType<typeof spellOf> = null;
  for (const decision of decisions) {
    const kind = spellOf(decision);
    const follows = spell.at(-1)?.tick === decision.tick - 1;
    if (spell.length > 0 && (!follows || kind !== lastKind)) {
      found.push(doubtAbout(spell, follows ? decision : undefined));
      spell = [];
    }
    if (kind) spell.push(decision);
    else if (isStroke(decision.choice) && shareOf(decision) < USUAL_SHARE.stroke)
      found.push(doubtOver(decision, [], decision.tick));
    lastKind = kind;
  }
  return [...found, doubtAbout(spell)]
    .filter((doubt) => doubt !== null)
    .sort((a, b) => a.share - b.share)
    .slice(0, most)
    .sort((a, b) => a.tick - b.tick);
}
