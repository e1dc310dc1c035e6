import "./ui/styles/tokens.css";
import "./ui/styles/base.css";
import "./ui/styles/controls.css";
import "./ui/styles/board.css";
import { render } from "preact";
import { Screens } from "./app/screens.tsx";
import { device } from "./input/hands.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPads } from "./input/pads.ts";
import { droppedFile, go, route, spoken } from "./platform/router.ts";
import { reducedMotion } from "./platform/settings.ts";
import { Backdrop } from "./ui/backdrop.tsx";

function LiveRegion() {
  return (
    <div class="unseen" role="log" aria-live="polite" aria-label="Announcements">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}

listenToKeys();
listenToPads();
reducedMotion.subscribe((reduced) => document.documentElement.classList.toggle("still", reduced));
device.subscribe((used) => document.documentElement.setAttribute("data-device", used));

addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  // Going anywhere would give up a seat, or a place in the queue.
  if (["join", "call", "quick"].includes(route.peek().name)) return;
  droppedFile.value = file;
  go("#/replay");
});

render(
  <>
    <Backdrop />
    <Screens />
    <LiveRegion />
  </>,
  document.getElementById("app") ?? document.body,
);
