import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { contentOf } from "../../../../../testkit/yard-engine.ts";
import { YardDriver } from "./yard-driver.ts";

function openHost() {
  const driver = new YardDriver(contentOf(), Math.random, (error) => {
    throw error;
  });
  function enter(name, secret) {
    const frames = [];
    return { frames, ...driver.enter(name, secret, (frame) => frames.push(frame)) };
  }
  return { driver, enter };
}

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
  const texts = ({ frames }) => frames.flatMap(({ lines }) => lines.map(({ text }) => text));
  const told = () => crowd.filter((one) => texts(one).includes("P0x goes for P1x.")).length;
  driver.command(ann.fighter, "pl p1x");
  driver.command(crowd.at(-1).fighter, "flee");
  expect(texts(crowd.at(-1)).slice(-2)).toEqual(["P0x goes for P1x.", "You are not fighting anybody."]);
  vi.advanceTimersByTime(25);
  expect(told()).toBe(9);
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
  expect(enter("ann", "s1").fighter.name).toBe("ann");
  expect(ann.frames.at(-1).farewell).toBe("replaced");
});
