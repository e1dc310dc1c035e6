import type { Fencer } from "./fencer.ts";
import { TICK_RATE } from "./terms.ts";

/** The metres that a fencer would move towards the foe this tick if nothing stood in his way. Frozen, he only recoils. */
function stride(fencer: Fencer, move: number): number {
  if (fencer.frozen && fencer.phase !== "recover") return 0;
  if (fencer.phase === "guard") return fencer.pace(move) / TICK_RATE;
  if (fencer.phase !== "recover") return fencer.stroke.metresPerTick;
  const back = Math.min(fencer.recoilLeft, fencer.stroke.metresPerTick);
  fencer.recoilLeft -= back;
  return -back;
}

const nearestGap = (fencer: Fencer): number => Math.max(fencer.rules.MIN_GAP, fencer.stroke.minReach);

function advance(fencer: Fencer, metres: number): void {
  fencer.x += fencer.facing * metres;
  if (fencer.stroke.recoil) fencer.recoilLeft += metres;
}

const within = (wanted: number, room: number): number => Math.max(0, Math.min(wanted, room));

/**
 * Moves both fencers for one tick. Retreats come first and advances then share the ground between them in
 * proportion, so that neither seat ever moves before the other.
 */
export function moveBoth(
  player: Fencer,
  rival: Fencer,
  playerMove: number,
  rivalMove: number,
  line: number,
): void {
  let playerWants = stride(player, playerMove);
  let rivalWants = stride(rival, rivalMove);
  if (playerWants < 0) player.shift(playerWants, line);
  if (rivalWants < 0) rival.shift(rivalWants, line);
  playerWants = Math.max(0, playerWants);
  rivalWants = Math.max(0, rivalWants);
  const wanted = playerWants + rivalWants;
  if (wanted === 0) return;

  // Both advance until the gap is as small as one of them allows; the other may then go on alone.
  const gap = rival.x - player.x;
  const playerStop = nearestGap(player);
  const rivalStop = nearestGap(rival);
  const together = within(wanted, gap - Math.max(playerStop, rivalStop));
  const share = together / wanted;
  const left = gap - together;
  const playerAlone = playerStop < rivalStop ? within(playerWants * (1 - share), left - playerStop) : 0;
  const rivalAlone = rivalStop < playerStop ? within(rivalWants * (1 - share), left - rivalStop) : 0;
  advance(player, playerWants * share + playerAlone);
  advance(rival, rivalWants * share + rivalAlone);
}
