import "./settings.css";
import { listAnd, listOr } from "@hedgerow/shared/text";
import { useLayoutEffect, useState } from "preact/hooks";
import { MENU_BUTTONS } from "../input/pads.ts";
import {
  type Bindings,
  CONTROLS,
  type Control,
  rebind,
  type Slot,
  STOCK_BUTTONS,
  STOCK_KEYS,
  unbound,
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

/** Takes the next key or button for `place`, and calls `done` with a sentence for each control that it changed. */
function listen(
  services: Services,
  { kind, control, slot }: Place,
  done: (news: string) => void,
): () => void {
  const { settings, changeSettings, labels, catchButtons } = services;
  const { keys, buttons } = settings.peek();
  function change<T extends string | number>(before: Bindings<T>, input: T): void {
    const after = rebind(before, control, slot, input);
    changeSettings({ [kind]: after });
    const changed = CONTROLS.filter((one) => one === control || after[one].join() !== before[one].join());
    const inputsOf = (one: Control) => after[one].flatMap((each) => (each === null ? [] : labels.of(each)));
    done(changed.map((one) => `${CONTROL_NAMES[one]} is now ${listOr(inputsOf(one)) || "unset"}.`).join(" "));
  }
  function onKey(event: KeyboardEvent): void {
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (kind === "keys" && !MENU_KEYS.test(event.code)) {
      labels.learnKey(event);
      change(keys, event.code);
    } else done("");
  }
  const stopCatching = catchButtons((button) => {
    if (kind === "buttons" && !MENU_BUTTONS.includes(button)) change(buttons, button);
    else done("");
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
  const [news, setNews] = useState("");
  function rest(said = ""): void {
    setPlace(null);
    setNews(said);
  }
  useLayoutEffect(() => (place ? listen(services, place, rest) : undefined), [place]);
  const bindings = settings.value[kind];
  const lacking = unbound<string | number>(bindings).map((control) => CONTROL_NAMES[control].toLowerCase());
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
        {asked ? "Press…" : <span translate={false}>{label}</span>}
      </Button>
    );
  }

  return (
    <div class="stack">
      <div class="row">
        {(["keys", "buttons"] as const).map((one) => (
          <Button
            key={one}
            class="small"
            aria-pressed={one === kind}
            onClick={() => {
              setKind(one);
              rest();
            }}
          >
            {one === "keys" ? "Keyboard" : "Gamepad"}
          </Button>
        ))}
        <Button
          class="small reset"
          onClick={() => {
            changeSettings(kind === "keys" ? { keys: STOCK_KEYS } : { buttons: STOCK_BUTTONS });
            rest();
          }}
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
          : news || `Choose a ${noun} to change it. One that is in use swaps places.`}
      </p>
      {lacking.length > 0 && (
        <p class="problem" role="alert">
          There is no {noun} for {listAnd(lacking)}.
        </p>
      )}
    </div>
  );
}
