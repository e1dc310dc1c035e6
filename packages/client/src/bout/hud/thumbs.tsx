import { useEffect, useState } from "preact/hooks";
import { heldDirection, press, release, releaseAll } from "../../input/hands.ts";
import { Icon } from "../../ui/icon.tsx";
import { CONTROL_NAMES } from "../../ui/text/controls.ts";

const STROKES = ["sweep", "lunge", "parry", "thrust"] as const;

/** One rocker for both directions, so that a thumb can slide from advance to retreat without lifting. */
function Rocker() {
  const [direction, setDirection] = useState(0);
  useEffect(() => () => releaseAll("thumb:"), []);

  function lean(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const rocker = event.currentTarget;
    if (event.type === "pointerdown") rocker.setPointerCapture(event.pointerId);
    else if (!rocker.hasPointerCapture(event.pointerId)) return;
    const { left, width } = rocker.getBoundingClientRect();
    press(`thumb:${event.pointerId}`, event.clientX < left + width / 2 ? "left" : "right");
    setDirection(heldDirection());
  }

  function lift({ pointerId }: PointerEvent): void {
    release(`thumb:${pointerId}`);
    setDirection(heldDirection());
  }

  return (
    <div class="rocker" onPointerDown={lean} onPointerMove={lean} onPointerUp={lift} onPointerCancel={lift}>
      {(["left", "right"] as const).map((way) => (
        <button
          key={way}
          type="button"
          tabIndex={-1}
          class={direction === (way === "left" ? -1 : 1) ? "thumb down" : "thumb"}
          aria-label={CONTROL_NAMES[way]}
        >
          <Icon name={way} />
        </button>
      ))}
    </div>
  );
}

function StrokeButton({ stroke }: { stroke: (typeof STROKES)[number] }) {
  const [down, setDown] = useState(false);
  return (
    <button
      type="button"
      tabIndex={-1}
      class={`thumb ${stroke} ${down ? "down" : ""}`}
      onPointerDown={() => {
        press("thumb", stroke);
        setDown(true);
      }}
      onPointerLeave={() => setDown(false)}
      onPointerUp={() => setDown(false)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Icon name={stroke} />
      {CONTROL_NAMES[stroke]}
    </button>
  );
}

/** The controls of a touch screen. Each acts as the finger lands, and each finger by itself. */
export function Thumbs() {
  return (
    <div class="thumbs">
      <Rocker />
      <div class="strokes">
        {STROKES.map((stroke) => (
          <StrokeButton key={stroke} stroke={stroke} />
        ))}
      </div>
    </div>
  );
}
