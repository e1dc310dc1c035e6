import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/icon.tsx";
import { useServices } from "../../ui/services.ts";
import { CONTROL_NAMES } from "../../ui/text/controls.ts";

const STROKES = ["sweep", "lunge", "parry", "thrust"] as const;

/** One rocker for both directions, so that a thumb can slide from advance to retreat without lifting. */
function Rocker() {
  const { fencerInput } = useServices();
  const [direction, setDirection] = useState(0);
  useEffect(() => () => fencerInput.releaseAll("thumb:"), []);

  function lean(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const rocker = event.currentTarget;
    if (event.type === "pointerdown") rocker.setPointerCapture(event.pointerId);
    else if (!rocker.hasPointerCapture(event.pointerId)) return;
    const { left, width } = rocker.getBoundingClientRect();
    fencerInput.press(`thumb:${event.pointerId}`, event.clientX < left + width / 2 ? "left" : "right");
    setDirection(fencerInput.direction);
  }

  function lift({ pointerId }: PointerEvent): void {
    fencerInput.release(`thumb:${pointerId}`);
    setDirection(fencerInput.direction);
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
  const { fencerInput } = useServices();
  const [down, setDown] = useState(false);
  return (
    <button
      type="button"
      tabIndex={-1}
      class={`thumb ${stroke} ${down ? "down" : ""}`}
      onPointerDown={() => {
        fencerInput.press("thumb", stroke);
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
