import { clamp, hash, progress } from "./art/garden/maths.ts";
import type { Place } from "./art/garden/piece.ts";
import { windAt } from "./art/garden/wind.ts";
import type { BakedPiece } from "./garden-art.ts";
import { type Lens, nearestDepth } from "./lens.ts";

/** What drifts off one side comes back on the other, this many metres from the middle. */
const DRIFT_HALF = 13;

/** What moves the scenery: the wind's clock, and the time since a post was driven. */
export interface Stir {
  seconds: number;
  sincePost: number;
  still: boolean;
}

export const CALM: Stir = { seconds: 0, sincePost: 0, still: true };

/** Where one copy of a piece stands as seen from the middle of the lawn, in metres on the piste. `size` is one of its own. */
export function placementOf(piece: BakedPiece, place: Place, lens: Lens, lineLimit: number, stir: Stir) {
  const { anchor = 0, drift, sway, startle } = piece;
  const { seconds, sincePost, still } = stir;
  const depth = place.depth ?? piece.depth;
  const metre = piece.size ?? depth;
  const rotation = sway && !still ? sway * windAt(place.x, seconds) : 0;
  if (anchor === "foot") {
    // The more lawn there is in front of the fencers, the nearer and larger are the plants at its edge.
    const size = metre * clamp((nearestDepth(lens) - 1) * 2.2, 0.8, 2.6);
    return { x: place.x * metre, y: (lens.height - lens.pisteY) / lens.scale, size, rotation };
  }
  let x = place.x + anchor * lineLimit;
  if (drift) x = ((x + drift * seconds + DRIFT_HALF) % (DRIFT_HALF * 2)) - DRIFT_HALF;
  let lift = place.lift ?? 0;
  if (startle && !still) {
    const delay = hash(place.x) * 0.2;
    lift += startle * Math.sin(Math.PI * progress(sincePost, delay, delay + 0.32));
  }
  return {
    x: x * metre,
    y: (depth - 1) * lens.eye - lift * metre,
    size: metre * (place.scale ?? 1),
    rotation,
  };
}
