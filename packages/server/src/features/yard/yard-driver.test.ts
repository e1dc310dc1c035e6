import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { contentOf } from "../../../../../testkit/yard-engine.ts";
import { YardDriver } from "./yard-driver.ts";

function openHost() {
  const occupancy = [];
  const driver = new YardDriver(contentOf(), {
    random: Math.random,
    wordFilter: (name) => (name === "Weed" ? "Not that." : undefined),
    onOccupied: (isOccupied) => occupancy.push(isOccupied),
    onFault(error) {
      throw error;
    },
  });
  function enter(name, secret, after) {
    const frames = [];
    return { frames, ...driver.enter({ name, secret, after, address: name }, (frame) => frames.push(frame)) };
  }
  return { driver, enter, occupancy };
}

const texts = ({ frames }) => frames.flatMap(({ lines }) => lines.map(({ text }) => text));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it("lands a blow on its millisecond with nobody typing, and leaves no timer once closed", () => {
  const { driver, enter } = openHost();
  const [ann, bob] = [enter("Ann"), enter("Bob")];
  vi.advanceTimersByTime(130);
  driver.command(ann.fighter, "pl bob");
  vi.advanceTimersByTime(799);
  expect(bob.frames.at(-1).status.pl).toBe(100);
  vi.advanceTimersByTime(1);
  expect(bob.frames.at(-1).status.pl).toBe(77.5);
  driver.close("shutdown", "Closing.");
  expect([bob.frames.at(-1).farewell, vi.getTimerCount()]).toEqual(["shutdown", 0]);
});

it("spreads a crowd's news over time, losing none and keeping each reader's order", () => {
  const { driver, enter } = openHost();
  const [ann, , ...crowd] = Array.from({ length: 42 }, (_, index) => enter(`P${index}x`));
  vi.advanceTimersByTime(1000);
  const told = () => crowd.filter((one) => texts(one).includes("P0x goes for P1x.")).length;
  driver.command(ann.fighter, "pl p1x");
  driver.command(crowd.at(-1).fighter, "flee");
  expect(texts(crowd.at(-1)).slice(-2)).toEqual(["P0x goes for P1x.", "You are not fighting anybody."]);
  vi.advanceTimersByTime(25);
  expect(told()).toBe(21);
  vi.advanceTimersByTime(100);
  expect(told()).toBe(40);
});

it("shows out somebody who has typed nothing for 15 minutes", () => {
  const { driver, enter } = openHost();
  const [ann, bob] = [enter("Ann"), enter("Bob")];
  vi.advanceTimersByTime(15 * 60_000 - 1);
  driver.command(bob.fighter, "look");
  expect(driver.standings()).toHaveLength(2);
  vi.advanceTimersByTime(1);
  expect(driver.standings()).toMatchObject([{ name: "Bob" }]);
  expect(ann.frames.at(-1).farewell).toBe("idle");
});

it("gives a name that is in use only to whoever has its secret", () => {
  const { enter } = openHost();
  const [ann] = [enter("Ann", "s1"), enter("Bob")];
  for (const { refusal } of [enter("Ann", "s2"), enter("Ann"), enter("Bob")])
    expect(refusal).toContain("already here");
  expect(enter("ann", "s1").fighter).toBe(ann.fighter);
  expect(ann.frames.at(-1).farewell).toBe("replaced");
});

it("asks the word filter about a name", () => {
  expect(openHost().enter("Weed").refusal).toBe("Not that.");
});

it("sends a full yard 40 lines in one write each, and most readers the very same frame", () => {
  const { driver, enter } = openHost();
  const crowd = Array.from({ length: 400 }, (_, index) => enter(`P${index}x`));
  vi.advanceTimersByTime(1000);
  for (const { fighter } of crowd.slice(0, 40)) driver.command(fighter, "say hello");
  const readers = crowd.slice(40);
  for (const { frames } of readers) frames.length = 0;
  vi.advanceTimersByTime(500);
  expect(readers.map(({ frames }) => frames.map(({ lines }) => lines.length))).toEqual(
    readers.map(() => [40]),
  );
  expect(new Set(readers.map(({ frames }) => frames[0])).size).toBeLessThanOrEqual(20);
});

it("sends a notice that is still waiting along with the farewell", () => {
  const { driver, enter } = openHost();
  const ann = enter("Ann");
  driver.postNotice("Back at six.");
  driver.close("shutdown", "Closing.");
  expect(texts(ann).slice(-2)).toEqual(["[Host] Back at six.", "Closing."]);
});

describe("a fighter whose connection drops", () => {
  it.each([
    ["before the server knows", false],
    ["after", true],
  ])("is hit meanwhile, and comes back %s to the same fight and the lines that were lost", (_, isKnown) => {
    const { driver, enter } = openHost();
    const [ann, bob] = [enter("Ann", "s1"), enter("Bob")];
    driver.command(bob.fighter, "pl ann");
    const { seq } = ann.frames.at(-1);
    if (isKnown) driver.drop(ann.fighter);
    vi.advanceTimersByTime(800);
    driver.command(bob.fighter, "pr");
    vi.advanceTimersByTime(300);
    const back = enter("Ann", "s1", seq);
    expect(texts(back)).toEqual([expect.stringContaining("Bob's punch left hits you for 22.5.")]);
    expect(back.frames.at(-1).status).toMatchObject({
      pl: 77.5,
      foe: { name: "Bob" },
      incoming: [{ move: "punch right", leftMs: 500 }],
    });
    expect(texts(bob).includes("Ann is back.")).toBe(isKnown);
    driver.command(bob.fighter, "flee");
    vi.advanceTimersByTime(60_000);
    expect(driver.standings()).toHaveLength(2);
  });

  it("keeps its name and the yard open for 30 s, and cannot be started on", () => {
    const { driver, enter, occupancy } = openHost();
    const [ann, bob] = [enter("Ann", "s1"), enter("Bob")];
    driver.drop(ann.fighter);
    driver.command(bob.fighter, "pl ann");
    expect(texts(bob).at(-1)).toBe("Ann has lost the connection. Let them be.");
    driver.leave(bob.fighter);
    vi.advanceTimersByTime(29_999);
    expect([enter("Ann", "s2").refusal, occupancy]).toEqual(["Somebody called Ann is already here.", [true]]);
    vi.advanceTimersByTime(1);
    expect([enter("Ann", "s1", 1).isGone, occupancy]).toEqual([true, [true, false]]);
  });

  it("is not held without a secret", () => {
    const { driver, enter } = openHost();
    driver.drop(enter("Ann").fighter);
    expect(driver.standings()).toEqual([]);
  });
});
