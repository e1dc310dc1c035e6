import { readFileSync } from "node:fs";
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

it("the lane remembers who was beaten, the losses since, the lesson and the best scores", () => {
  const store = new Map();
  const first = openWith(store);
  for (const won of [false, true, true]) first.noteBout("pettifer", won);
  first.noteLesson(null);
  first.noteBout("wickham", false);
  for (const score of [640, 810, 700]) first.noteDrill("read", score);

  const later = openWith(store);
  expect([later.hasBeaten("pettifer"), later.hasBeaten("wickham")]).toEqual([true, false]);
  expect(JSON.parse(store.get("hedgerow.progress"))).toEqual({
    version: 1,
    value: { wins: { pettifer: 2 }, losses: { wickham: 1 }, lessonDone: true, best: { read: 810 } },
  });
});

it("a place in the lesson is added to what the first release stored, and passes nothing", () => {
  const value = { wins: { wickham: 1 }, lessonDone: false, best: { read: 810 } };
  const store = holding(JSON.stringify({ version: 1, value }));
  const lesson = { step: "stop", passed: ["walk"] };
  openWith(store).noteLesson(lesson);
  expect(openWith(store).saved.value).toEqual({ ...value, losses: {}, lesson });
});

it.each(["three-neighbours", "seven-neighbours"])(
  "opens the whole of what was stored with %s, and adds to it",
  (name) => {
    const text = readFileSync(
      new URL(`../../../../test/fixtures/browser/progress-${name}.json`, import.meta.url),
      "utf8",
    );
    const value = { losses: {}, ...JSON.parse(text).value };
    const store = holding(text);
    expect(openWith(store).saved.value).toEqual(value);
    openWith(store).noteBout("thorne", false);
    expect(openWith(store).saved.value).toEqual({ ...value, losses: { ...value.losses, thorne: 1 } });
  },
);

it.each([
  ["a win", (progress) => progress.noteBout("dimmock", true)],
  ["passing the lesson", (progress) => progress.noteLesson(null)],
])("%s ends a run of losses", (_, recover) => {
  const progress = openWith(new Map());
  for (const who of ["pettifer", "pettifer", "dimmock"]) progress.noteBout(who, false);
  expect(progress.saved.value.losses).toEqual({ pettifer: 2, dimmock: 1 });
  recover(progress);
  expect(progress.saved.value.losses).toEqual({});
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
    expect(openWith(holding(text)).saved.value).toEqual({
      wins: {},
      losses: {},
      lessonDone: false,
      best: {},
    });
  },
);

it("keeps the sound parts of a damaged memory", () => {
  const value = {
    wins: { pettifer: 3, wickham: -1, ashcombe: "2" },
    losses: { loveday: 2, thorne: null },
    lesson: { step: 8 },
    best: { read: 1.5, punish: 700 },
  };
  const { saved } = openWith(holding(JSON.stringify({ version: 1, value })));
  expect(saved.value).toEqual({
    wins: { pettifer: 3 },
    losses: { loveday: 2 },
    lessonDone: false,
    best: { punish: 700 },
  });
});
