import { Simulation, TICK_MS } from "@hedgerow/shared/duel";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { ExperienceStore } from "../../platform/experience.ts";
import { LocalSession } from "../../session/local-session.ts";
import { Hints } from "./hints.ts";

const STAND = { move: 0 };
const newcomer = () => new ExperienceStore((_name, _version, read) => signal(read(undefined)));

/** Fences the rival's seat by `mine` against `theirs`. Gives the hints that were shown before each touch. */
function hintsOf(experience, touches, mine, theirs = () => STAND) {
  const match = new Simulation();
  match.seat("rival", { next: () => mine(match) });
  match.seat("player", { next: () => theirs(match) });
  const session = new LocalSession({ match, mySeat: "rival" });
  const hints = new Hints(experience);
  const shown = Array.from({ length: touches }, () => []);
  for (let nowMs = 0; !match.winner && nowMs < 120_000; nowMs += TICK_MS) {
    const list = shown[match.playerTouches + match.rivalTouches];
    if (!list) break;
    hints.update(session.view, session.advance(nowMs));
    if (hints.shown.value && hints.shown.value !== list.at(-1)) list.push(hints.shown.value);
  }
  return shown;
}

const thrustIn = ({ gap }) => (gap > 2.4 ? { move: 1 } : { move: 0, commit: "thrust" });
const parryInTime = ({ player }) => (player.phase === "windup" ? { move: 0, commit: "parry" } : STAND);

test("stepping in and thrusting are hinted until each has been done twice", () => {
  expect(hintsOf(newcomer(), 3, thrustIn)).toEqual([["step", "thrust"], ["step", "thrust"], []]);
});

test("a fencer who has been touched by a thrust is told when to parry", () => {
  expect(hintsOf(newcomer(), 2, () => STAND, thrustIn)[1]).toEqual(["parry"]);
});

test("a lunge lands before the foe's band arrives, so it is to be parried on sight", () => {
  const lungeIn = ({ gap }) => (gap > 4 ? { move: 1 } : { move: 0, commit: "lunge" });
  expect(hintsOf(newcomer(), 2, () => STAND, lungeIn)[1]).toEqual(["parryLunge"]);
});

test.for([
  [3.4, "punish"],
  [1.2, "punishClose"],
])("a thrust that misses from %f m is answered by the hint %s", ([from, hint]) => {
  const miss = ({ gap, exchanges }) =>
    exchanges.length > 0 ? STAND : gap > from ? { move: 1 } : { move: 0, commit: "thrust" };
  const [shown] = hintsOf(newcomer(), 1, () => STAND, miss);
  expect(shown.filter((key) => key.startsWith("punish"))).toEqual([hint]);
});

test("no hint speaks of a band once none is drawn", () => {
  const experience = newcomer();
  while (experience.needsBands) experience.noteBout();
  const [first, second] = hintsOf(experience, 2, () => STAND, thrustIn);
  expect([first[0], second]).toEqual(["stepUnbanded", ["parryUnbanded"]]);
});

test("a good parry says to strike back, until two ripostes have scored", () => {
  const riposte = (match) =>
    match.rival.riposteTicks > 0 ? { move: 0, commit: "thrust" } : parryInTime(match);
  const shown = hintsOf(newcomer(), 3, riposte, thrustIn);
  expect(shown.map((list) => list.includes("riposte"))).toEqual([true, true, false]);
  expect(shown.flat()).not.toContain("riposteMissed");
});

test("a parry that is not followed up is explained once its chance has passed", () => {
  const [shown] = hintsOf(newcomer(), 1, parryInTime, thrustIn);
  expect(shown.join()).toContain("riposte,riposteMissed");
});

test("bands last three bouts, and hints eight for somebody who never heeds them", () => {
  const experience = newcomer();
  const helped = Array.from({ length: 9 }, () => {
    const { needsBands } = experience;
    return [needsBands, hintsOf(experience, 20, () => STAND, thrustIn).flat().length > 0];
  });
  expect(helped.map(([bands]) => bands).indexOf(false)).toBe(3);
  expect(helped.map(([, hints]) => hints).indexOf(false)).toBe(8);
});
