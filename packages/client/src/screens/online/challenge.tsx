import { JoiningPage } from "./joining.tsx";

export default function Challenge() {
  return (
    <JoiningPage title="Drawing up the summons" request={({ createRoom }, player) => createRoom(player)} />
  );
}
