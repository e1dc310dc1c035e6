import { isNeighbourKey, type NeighbourKey } from "@hedgerow/shared/bots";
import { useLayoutEffect } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/error-page.tsx";
import { useServices } from "../../ui/services.ts";
import { NEIGHBOUR_NAMES } from "../../ui/text/names.ts";
import { JoiningPage } from "./joining.tsx";

function CallOn({ neighbour }: { neighbour: NeighbourKey }) {
  const { backdrop } = useServices();
  useLayoutEffect(() => {
    backdrop.neighbour.value = neighbour;
    return () => {
      backdrop.neighbour.value = null;
    };
  }, []);
  return (
    <JoiningPage
      title={`Calling on ${NEIGHBOUR_NAMES[neighbour]}`}
      back="#/neighbours"
      request={({ createRoom }, player) => createRoom(player, { neighbour })}
    />
  );
}

export default function Call({ path: [key] }: ScreenProps) {
  return isNeighbourKey(key) ? <CallOn key={key} neighbour={key} /> : <ErrorPage why="nowhere" />;
}
