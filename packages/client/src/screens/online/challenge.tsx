import { Knock } from "./knock.tsx";

export default function Challenge() {
  return <Knock title="Drawing up the summons" request={({ challenge }, who) => challenge(who)} />;
}
