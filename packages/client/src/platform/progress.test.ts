import { afterEach, expect, it, vi } from "vitest";
import { ProgressStore } from "./progress.ts";
import { createStorage } from "./stored.ts";

/** The progress as a newly opened page would load it, over a browser's store. */
function openWith(store) {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => store.get(key) ?? null, setItem: store.set.bind(store) });
  return new ProgressStore(createStorage());
}

const holding = (text) => new Map([["hedgerow.progress", text]]);

afterEach(() => vi.unstubAllGlobals());

it("the lane remembers who was beaten, the lesson and the best scores", () => {
  const store = new Map();
  const first = openWith(store);
  const bouts = [false, true, true].map((won) => first.noteBout("pettifer", won));
  first.noteBout("wickham", false);
  first.noteLesson(null);
  for (const score of [640, 810, 700]) first.noteDrill("read", score);
  expect(bouts).toEqual([false, true, false]);

  const later = openWith(store);
  expect([later.hasBeaten("pettifer"), later.hasBeaten("wickham")]).toEqual([true, false]);
  expect(JSON.parse(store.get("hedgerow.progress"))).toEqual({
    version: 1,
    value: { wins: { pettifer: 2 }, lessonDone: true, best: { read: 810 } },
  });
});

it("a place in the lesson is added to what the first release stored, and passes nothing", () => {
  const value = { wins: { wickham: 1 }, lessonDone: false, best: { read: 810 } };
  const store = holding(JSON.stringify({ version: 1, value }));
  const lesson = { step: "stop", passed: ["walk"] };
  openWith(store).noteLesson(lesson);
  expect(openWith(store).saved.value).toEqual({ ...value, lesson });
});

it("a lesson that was passed stays passed while it is taken again", () => {
  const progress = openWith(new Map());
  progress.noteLesson(null);
  progress.noteLesson({ step: "measure", passed: [] });
  expect(progress.saved.value.lessonDone).toBe(true);
});

it.each(["{", "null", "7", '{"version":1,"value":{"wins":"many","lessonDone":"yes","best":null}}'])(
  "starts afresh from %s",
  (text) => {
    expect(openWith(holding(text)).saved.value).toEqual({ wins: {}, lessonDone: false, best: {} });
  },
);

it("keeps the sound parts of a damaged memory", () => {
  const value = {
    wins: { pettifer: 3, wickham: -1, ashcombe: "2" },
    lesson: { step: 8 },
    best: { read: 1.5, punish: 700 },
  };
  const { saved } = openWith(holding(JSON.stringify({ version: 1, value })));
  expect(saved.value).toEqual({ wins: { pettifer: 3 }, lessonDone: false, best: { punish: 700 } });
});
