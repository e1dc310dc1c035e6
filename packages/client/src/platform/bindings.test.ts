import fc from "fast-check";
import { expect, test } from "vitest";
import { CONTROLS, controlOf, readBindings, rebind, STOCK_BUTTONS, STOCK_KEYS, unbound } from "./bindings.ts";

test("a key that is in use changes places with the old one", () => {
  expect(rebind(STOCK_KEYS, "thrust", 0, "Space")).toEqual({
    ...STOCK_KEYS,
    thrust: ["Space", "KeyZ"],
    parry: ["KeyJ", "KeyS"],
  });
});

test("a control whose only button is taken for an empty slot is given another", () => {
  expect(rebind(STOCK_BUTTONS, "thrust", 1, 2)).toEqual({
    ...STOCK_BUTTONS,
    thrust: [2, null],
    sweep: [0, null],
  });
  expect(rebind(STOCK_BUTTONS, "thrust", 1, 7)).toEqual({
    ...STOCK_BUTTONS,
    thrust: [0, 7],
    lunge: [3, null],
  });
});

test("however buttons are changed, the latest change holds, every control has one, and none has two jobs", () => {
  const change = fc.tuple(fc.constantFrom(...CONTROLS), fc.constantFrom(0, 1), fc.nat(15));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let bindings = STOCK_BUTTONS;
      for (const [control, slot, button] of changes) {
        bindings = rebind(bindings, control, slot, button);
        expect(controlOf(bindings, button)).toBe(control);
        expect(unbound(bindings)).toEqual([]);
      }
      const used = Object.values(bindings)
        .flat()
        .filter((button) => button !== null);
      expect(new Set(used).size).toBe(used.length);
      expect(readBindings(JSON.parse(JSON.stringify(bindings)), STOCK_BUTTONS)).toEqual(bindings);
    }),
    { seed: 1 },
  );
});

test.for([[null], ["keys"], [{}], [{ ...STOCK_KEYS, parry: ["Space"] }], [STOCK_BUTTONS]])(
  "damaged keys give the stock ones: %j",
  ([found]) => expect(readBindings(found, STOCK_KEYS)).toBe(STOCK_KEYS),
);
