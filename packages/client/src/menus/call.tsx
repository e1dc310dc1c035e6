import { isNeighbourKey } from "@hedgerow/shared/ai";
import type { ScreenProps } from "../app.ts";
import { NEIGHBOUR_NAMES } from "../text/names.ts";
import { Knock } from "./knock.tsx";
import { TroublePage } from "./trouble.tsx";

export default function Call({ path: [key] }: ScreenProps) {
  if (!isNeighbourKey(key)) return <TroublePage why="nowhere" />;
  return (
    <Knock
      key={key}
      title={`Calling on ${NEIGHBOUR_NAMES[key]}`}
      back="#/neighbours"
      request={({ callOn }, who) => callOn(key, who)}
    />
  );
}
