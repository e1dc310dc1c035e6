import type { Fencer } from "./fencer.ts";
import { TICK_RATE } from "./terms.ts";

const TICK_SECONDS = 1 / TICK_RATE;

const within = (wanted: number, room: number): number => Math.max(0, Math.min(wanted, room));

/**
 * Walks both fencers for one tick. Retreats come first and advances then share the ground between them in
 * proportion, so that neither seat ever moves before the other.
 */
export function moveBoth(
  player: Fencer,
  rival: Fencer,
  playerMove: number,
  rivalMove: number,
  line: number,
): void {
  const playerWants = Math.max(0, player.stride(playerMove, TICK_SECONDS));
  const rivalWants = Math.max(0, rival.stride(rivalMove, TICK_SECONDS));
  if (playerWants === 0) player.walk(playerMove, TICK_SECONDS, line, 0);
  if (rivalWants === 0) rival.walk(rivalMove, TICK_SECONDS, line, 0);
  const wanted = playerWants + rivalWants;
  if (wanted === 0) return;

  // Both advance until the gap is as small as one of them allows; the other may then go on alone.
  const gap = rival.x - player.x;
  const playerStop = player.nearestGap();
  const rivalStop = rival.nearestGap();
  const together = within(wanted, gap - Math.max(playerStop, rivalStop));
  const share = together / wanted;
  const left = gap - together;
  const playerAlone = playerStop < rivalStop ? within(playerWants * (1 - share), left - playerStop) : 0;
  const rivalAlone = rivalStop < playerStop ? within(rivalWants * (1 - share), left - rivalStop) : 0;
  if (playerWants > 0) player.walk(playerMove, TICK_SECONDS, line, playerWants * share + playerAlone);
  if (rivalWants > 0) rival.walk(rivalMove, TICK_SECONDS, line, rivalWants * share + rivalAlone);
}
