import { isNeighbourKey, type NeighbourKey } from "@hedgerow/shared/ai";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../app.ts";
import { NEIGHBOUR_NAMES } from "../text/names.ts";
import { atGateOf } from "./backdrop.tsx";
import { Knock } from "./knock.tsx";
import { TroublePage } from "./trouble.tsx";

function CallOn({ neighbour }: { neighbour: NeighbourKey }) {
  useLayoutEffect(() => {
    atGateOf.value = neighbour;
    return () => {
      atGateOf.value = null;
    };
  }, []);
  return (
    <Knock
      title={`Calling on ${NEIGHBOUR_NAMES[neighbour]}`}
      back="#/neighbours"
      request={({ callOn }, who) => callOn(neighbour, who)}
    />
  );
}

export default function Call({ path: [key] }: ScreenProps) {
  return isNeighbourKey(key) ? <CallOn key={key} neighbour={key} /> : <TroublePage why="nowhere" />;
}
