import { isNeighbourKey, type NeighbourKey } from "@hedgerow/shared/bots";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { atGateOf } from "../../ui/backdrop.tsx";
import { NEIGHBOUR_NAMES } from "../../ui/text/names.ts";
import { TroublePage } from "../../ui/trouble.tsx";
import { Knock } from "./knock.tsx";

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
