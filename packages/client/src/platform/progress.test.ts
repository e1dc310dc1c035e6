import { afterEach, expect, it, vi } from "vitest";

/** The module as a newly opened page would load it, over a browser's store. */
function visit(store) {
  vi.resetModules();
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => store.get(key) ?? null, setItem: store.set.bind(store) });
  return import("./progress.ts");
}

const holding = (text) => new Map([["hedgerow.progress", text]]);

afterEach(() => vi.unstubAllGlobals());

it("the lane remembers who was beaten, the lesson and the best scores", async () => {
  const store = new Map();
  const first = await visit(store);
  const bouts = [false, true, true].map((won) => first.noteBout("pettifer", won));
  first.noteBout("wickham", false);
  first.noteLesson();
  for (const score of [640, 810, 700]) first.noteDrill("read", score);
  expect(bouts).toEqual([false, true, false]);

  const later = await visit(store);
  expect([later.hasBeaten("pettifer"), later.hasBeaten("wickham")]).toEqual([true, false]);
  expect(JSON.parse(store.get("hedgerow.progress"))).toEqual({
    version: 1,
    value: { wins: { pettifer: 2 }, lessonDone: true, best: { read: 810 } },
  });
});

it.each(["{", "null", "7", '{"version":1,"value":{"wins":"many","lessonDone":"yes","best":null}}'])(
  "starts afresh from %s",
  async (text) => {
    expect((await visit(holding(text))).progress.value).toEqual({ wins: {}, lessonDone: false, best: {} });
  },
);

it("keeps the sound parts of a damaged memory", async () => {
  const value = { wins: { pettifer: 3, wickham: -1, ashcombe: "2" }, best: { read: 1.5, punish: 700 } };
  const { progress } = await visit(holding(JSON.stringify({ version: 1, value })));
  expect(progress.value).toEqual({ wins: { pettifer: 3 }, lessonDone: false, best: { punish: 700 } });
});
