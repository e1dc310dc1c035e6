import { Random } from "@hedgerow/shared/duel";
import { FAMILY } from "@hedgerow/shared/lab";
import type { Fixture } from "../../testkit/blunders.ts";

/** Every ordered pair of the family in turn, each bot against itself too, for ever. */
export function* fixtures(seed: number): Generator<Fixture> {
  const random = new Random(seed);
  for (;;)
    for (const player of FAMILY)
      for (const rival of FAMILY) yield { player, rival, seed: Math.floor(random.next() * 2 ** 30) };
}
