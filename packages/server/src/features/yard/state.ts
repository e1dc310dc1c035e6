import { type SchemaType, schema, t } from "@colyseus/schema";
import type { Standing } from "@hedgerow/shared/yard";

const StandingState = schema(
  {
    name: t.string(),
    partner: t.boolean(),
    pl: t.uint8(),
    condition: t.string(),
    foe: t.string(),
    resting: t.boolean(),
  },
  "YardStanding",
);

/** Who is here, by name. Whatever a fight depends on travels in frames, which wait for no patch. */
export const YardState = schema({ fighters: t.map(StandingState) }, "YardState");
export type YardState = SchemaType<typeof YardState>;

export function mirror({ fighters }: YardState, standings: readonly Standing[]): void {
  const present = new Set(standings.map(({ name }) => name));
  for (const name of [...fighters.keys()]) if (!present.has(name)) fighters.delete(name);
  for (const standing of standings) {
    const row = fighters.get(standing.name);
    if (row) Object.assign(row, standing);
    else fighters.set(standing.name, new StandingState(standing));
  }
}
