import { afterEach, expect, test, vi } from "vitest";
import { STOCK_KEYS } from "./bindings.ts";
import { createSettings } from "./settings.ts";
import { createStorage } from "./stored.ts";

const KEY = "hedgerow.settings";

/** Loads the settings as a new page would, over a store that holds `text`. */
function openWith(text) {
  const store = new Map([[KEY, text]]);
  const page = new EventTarget();
  vi.stubGlobal("localStorage", {
    getItem: (key) => store.get(key),
    setItem: (key, value) => store.set(key, value),
  });
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("matchMedia", () => new EventTarget());
  return { ...createSettings(createStorage()), store, page };
}

afterEach(() => vi.unstubAllGlobals());

test("settings of the first format are read, and a change is kept with its version", () => {
  const keys = { ...STOCK_KEYS, parry: ["KeyP", null] };
  const value = { name: "Marjorie", volume: 0.25, muted: true, motion: "reduced", reminders: false, keys };
  const { settings, changeSettings, reducedMotion, store } = openWith(JSON.stringify({ version: 1, value }));
  expect(settings.value).toMatchObject({ ...value, quality: "auto" });
  expect(reducedMotion.value).toBe(true);
  changeSettings({ muted: false, quality: "medium" });
  expect(JSON.parse(store.get(KEY))).toMatchObject({ version: 1, value: { ...value, muted: false } });
  expect(openWith(store.get(KEY)).settings.value.quality).toBe("medium");
});

test("a damaged field costs only that field", () => {
  const value = {
    name: 7,
    volume: 11,
    motion: "wild",
    quality: "ultra",
    keys: 4,
    netOverlay: true,
  };
  const { settings } = openWith(JSON.stringify({ version: 1, value }));
  expect(settings.value).toMatchObject({
    name: "",
    volume: 0.8,
    motion: "system",
    quality: "auto",
    keys: STOCK_KEYS,
    netOverlay: true,
  });
});

test("a name that is too long comes back as it was typed", () => {
  const name = "🌻".repeat(30);
  expect(openWith(JSON.stringify({ version: 1, value: { name } })).settings.value.name).toBe(name);
});

test.for(["{", "7", "null", "[]", '{"version":1,"value":"x"}'])("%s gives the defaults", (text) => {
  expect(openWith(text).settings.value).toMatchObject({ name: "", volume: 0.8, keys: STOCK_KEYS });
});

test("what a newer version wrote is used, and never overwritten", () => {
  const text = JSON.stringify({ version: 2, value: { name: "Gerald", hat: "boater" } });
  const { settings, changeSettings, store } = openWith(text);
  changeSettings({ muted: true });
  expect(settings.value).toMatchObject({ name: "Gerald", muted: true });
  expect(store.get(KEY)).toBe(text);
});

test("another tab's change is followed, and not written back", () => {
  const { settings, store, page } = openWith(null);
  const text = JSON.stringify({ version: 1, value: { name: "Gerald" } });
  store.set(KEY, text);
  page.dispatchEvent(Object.assign(new Event("storage"), { key: KEY }));
  expect(settings.value.name).toBe("Gerald");
  expect(store.get(KEY)).toBe(text);
});
