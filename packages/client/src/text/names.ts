import type { Seat } from "@hedgerow/shared/duel";
import type { FencerView } from "../session/session.ts";
import { NEIGHBOUR_NAMES, SEAT_NAMES } from "./calls.ts";

export const seatName = (seat: Seat, given: string): string => given || SEAT_NAMES[seat];

export const nameOf = ({ seat, name, neighbour }: FencerView): string =>
  neighbour ? NEIGHBOUR_NAMES[neighbour] : seatName(seat, name);

export const metres = (length: number): string => `${Math.abs(length).toFixed(1)}\u00a0m`;

export function minutes(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
