import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import { PALETTE } from "../../palette.ts";
import { ashcombe } from "./ashcombe.ts";
import { baker } from "./baker.ts";
import type { Character } from "./character.ts";
import { dimmock } from "./dimmock.ts";
import { loveday } from "./loveday.ts";
import { marchbank } from "./marchbank.ts";
import { oarsman } from "./oarsman.ts";
import { pettifer } from "./pettifer.ts";
import { thorne } from "./thorne.ts";
import { wickham } from "./wickham.ts";

/** A neighbour, or the householder whom a person plays in that seat. */
export type Who = Seat | NeighbourKey;

const TAILORS = {
  player: baker,
  rival: oarsman,
  dimmock,
  pettifer,
  loveday,
  marchbank,
  wickham,
  ashcombe,
  thorne,
};

const dressed = new Map<string, Character>();

/** A character wears the colour of its seat. */
export function characterOf(who: Who, seat: Seat): Character {
  const key = `${who} ${seat}`;
  const character = dressed.get(key) ?? TAILORS[who](PALETTE[seat]);
  dressed.set(key, character);
  return character;
}
