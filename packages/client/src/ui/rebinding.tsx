import "./settings.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { MENU_BUTTONS } from "../input/pads.ts";
import {
  CONTROLS,
  type Control,
  rebind,
  type Slot,
  STOCK_BUTTONS,
  STOCK_KEYS,
} from "../platform/bindings.ts";
import { Button } from "./button.tsx";
import { type Services, useServices } from "./services.ts";
import { CONTROL_NAMES } from "./text/controls.ts";

interface Place {
  kind: "keys" | "buttons";
  control: Control;
  slot: Slot;
}

/** The browser or the menus need these, so pressing one calls the change off. */
const MENU_KEYS = /^(Escape|Tab|(Meta|Alt|Control)(Left|Right)|F\d+|Unidentified|)$/;

/** Takes the next key or button for `place`, and calls `done` whether or not it would do. */
function listen(services: Services, { kind, control, slot }: Place, done: () => void): () => void {
  const { settings, changeSettings, labels, announce, catchButtons } = services;
  const { keys, buttons } = settings.peek();
  function onKey(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (kind === "keys" && !MENU_KEYS.test(event.code)) {
      labels.learnKey(event);
      changeSettings({ keys: rebind(keys, control, slot, event.code) });
      announce(`${CONTROL_NAMES[control]} is now ${labels.of(event.code)}.`);
    }
    done();
  }
  const stopCatching = catchButtons((button) => {
    if (kind === "buttons" && !MENU_BUTTONS.includes(button)) {
      changeSettings({ buttons: rebind(buttons, control, slot, button) });
      announce(`${CONTROL_NAMES[control]} is now ${labels.of(button)}.`);
    }
    done();
  });
  addEventListener("keydown", onKey, true);
  return () => {
    stopCatching();
    removeEventListener("keydown", onKey, true);
  };
}

export function Rebinding() {
  const services = useServices();
  const { device, settings, changeSettings, labels } = services;
  const [kind, setKind] = useState<Place["kind"]>(device.peek() === "pad" ? "buttons" : "keys");
  const [place, setPlace] = useState<Place | null>(null);
  useLayoutEffect(() => (place ? listen(services, place, () => setPlace(null)) : undefined), [place]);
  const bindings = settings.value[kind];
  const noun = kind === "keys" ? "key" : "button";

  function slotButton(control: Control, slot: Slot) {
    const input = bindings[control][slot];
    const asked = place?.control === control && place.slot === slot;
    const label = input === null ? "none" : labels.of(input);
    return (
      <Button
        class="small"
        aria-pressed={asked}
        aria-label={`${CONTROL_NAMES[control]}, ${slot ? "second" : "first"} ${noun}: ${label}`}
        onClick={() => setPlace(asked ? null : { kind, control, slot })}
        onBlur={() => asked && setPlace(null)}
      >
        {asked ? "Press…" : label}
      </Button>
    );
  }

  return (
    <div class="stack">
      <div class="row">
        {(["keys", "buttons"] as const).map((one) => (
          <Button key={one} class="small" aria-pressed={one === kind} onClick={() => setKind(one)}>
            {one === "keys" ? "Keyboard" : "Gamepad"}
          </Button>
        ))}
        <Button
          class="small reset"
          onClick={() => changeSettings(kind === "keys" ? { keys: STOCK_KEYS } : { buttons: STOCK_BUTTONS })}
        >
          Reset
        </Button>
      </div>
      <div>
        {CONTROLS.map((control) => (
          <div key={control} class="setting binding">
            {CONTROL_NAMES[control]}
            {slotButton(control, 0)}
            {slotButton(control, 1)}
          </div>
        ))}
      </div>
      <p class="fine" role="status">
        {place
          ? `Press a ${noun} for ${CONTROL_NAMES[place.control].toLowerCase()}. ${kind === "keys" ? "Escape" : "Start"} keeps the old one.`
          : `Choose a ${noun} to change it. One that is in use swaps places.`}
      </p>
    </div>
  );
}
