import { describe, expect, it } from "vitest";
import { boutAt, commit } from "../../../../testkit/staged-bouts.ts";
import { STOCK_TUNING } from "../bots/tuning.ts";
import { Random } from "../duel/random.ts";
import { Simulation } from "../duel/simulation.ts";
import { ACTION_NAMES, SEATS } from "../duel/terms.ts";
import { FrameTape, TAPE_SPAN } from "./frame-tape.ts";

/** Plays `ticks` steps from `gap`, with commits listed by step, and reads the tape. */
function reading(gap, ticks, script) {
  const [match, tape] = [boutAt(gap), new FrameTape()];
  for (let step = 0; step < ticks; step++) {
    match.step(script[step]);
    tape.observe(match, STOCK_TUNING);
  }
  const read = tape.read();
  const told = (seat) => read[seat].map(({ spell, ticks }) => `${spell} ${ticks}`).join(", ");
  return { ...read, player: told("player"), rival: told("rival") };
}

describe("the frame meter", () => {
  it.each([
    ["thrust", "windup 13, strike 6, debt 21, recover 25", -46],
    ["sweep", "windup 20, strike 12, debt 33, recover 35", -68],
    ["lunge", "windup 18, strike 10, debt 60, recover 57", -117],
    ["parry", "cover 23, debt 18, recover 24", -42],
  ])("forecasts a %s from its first tick, and keeps it when it is over", (name, player, advantage) => {
    const script = { 0: { player: commit(name) } };
    expect(reading(6, 1, script)).toMatchObject({ player, rival: "", advantage: null });
    expect(reading(6, 100, script)).toMatchObject({ player, advantage });
    expect(reading(6, 900, script).advantage).toBe(advantage);
  });

  it.each([
    ["misses", 6, {}, "windup 18, strike 10, debt 60, recover 57"],
    ["is parried", 4.3, { 10: { rival: commit("parry") } }, "windup 18, strike 8, debt 72, recover 57"],
  ])("keeps the whole of a lunge that %s on show, to its last tick and after", (_, gap, answer, player) => {
    for (const ticks of [100, 130, 145, 156, 900])
      expect(reading(gap, ticks, { 0: { player: commit("lunge") }, ...answer })).toMatchObject({
        player,
        from: reading(gap, 1, { 0: { player: commit("lunge") } }).now,
      });
  });

  it("shows what a parry wins", () => {
    expect(
      reading(2.2, 20, { 0: { rival: commit("thrust") }, 5: { player: commit("parry") } }),
    ).toMatchObject({
      player: `cover 8, window ${Math.round(STOCK_TUNING.RIPOSTE_WINDOW * 60)}`,
      rival: "windup 13, debt 27, recover 25",
      advantage: 52,
    });
  });

  it("weighs one debt against another", () => {
    expect(reading(2.2, 20, { 0: { player: commit("thrust"), rival: commit("thrust") } }).advantage).toBe(0);
    expect(reading(8, 40, { 0: { player: commit("thrust"), rival: commit("lunge") } }).advantage).toBe(
      145 - 65,
    );
  });

  it("gives no advantage while the other blade's fate is open", () => {
    expect(reading(8, 22, { 0: { player: commit("thrust"), rival: commit("lunge") } }).advantage).toBeNull();
  });

  it("stops at a touch, and holds it through the next salute", () => {
    expect(reading(2.1, 200, { 0: { player: commit("thrust"), rival: commit("sweep") } })).toMatchObject({
      player: "windup 13, strike 1",
      rival: "windup 13, touched 1",
    });
  });

  it("starts afresh after a lull, and scrolls through a long phrase", () => {
    expect(reading(9, 200, { 0: { player: commit("parry") }, 150: { rival: commit("parry") } }).player).toBe(
      "",
    );
    const { from, now } = reading(9, 400, Array(400).fill({ player: commit("parry") }));
    expect(now - from).toBeLessThan(TAPE_SPAN);
    expect(now - from).toBeGreaterThan(TAPE_SPAN / 2);
  });
});

describe("however a bout is shown to it", () => {
  /** Every tick of a busy bout, and what each fencer was really doing. */
  const random = new Random(7);
  const match = new Simulation({ ...STOCK_TUNING, POST_STEP: 0.01 });
  const hands = () => ({
    move: random.chance(0.7) ? 1 : -1,
    commit: random.chance(match.gap < 3 ? 0.06 : 0.003)
      ? (ACTION_NAMES[Math.floor(random.next() * 5)] ?? "parry")
      : undefined,
  });
  const frames = [match.clone()];
  while (match.tick < 20_000) {
    match.step({ player: hands(), rival: hands() });
    frames.push(match.clone());
  }

  function truth(seat, tick) {
    const { state, stateTicks, lastTouch, [seat]: fencer } = frames[tick];
    if (state === "touch" && stateTicks === 0) return lastTouch === seat ? "strike" : "touched";
    if (state !== "fence") return undefined;
    if (fencer.phase === "guard") return fencer.riposte > 0 ? "window" : undefined;
    if (fencer.phase === "recover") return fencer.phaseTime < 0 ? "debt" : "recover";
    if (fencer.action === "parry") return "cover";
    return fencer.phase === "windup" ? "windup" : "strike";
  }

  /** Of the busy ticks up to the last one shown: how many are drawn wrongly, and the share that is left blank. */
  function compare(ticks) {
    const tape = new FrameTape();
    for (const tick of ticks) tape.observe(frames[tick], STOCK_TUNING);
    const cells = SEATS.flatMap((seat) =>
      frames.slice(0, ticks.at(-1) + 1).map((_, tick) => [tape.spellAt(seat, tick), truth(seat, tick)]),
    );
    return {
      wrong: cells.filter(([drawn, real]) => drawn && drawn !== real).length,
      blank: cells.filter(([drawn, real]) => real && !drawn).length / cells.filter(([, real]) => real).length,
    };
  }
  const every = (stride) => frames.map((_, tick) => tick).filter((tick) => tick % stride === 0);

  it("tick by tick, it is exact", () => {
    expect(new Set(match.exchanges.map((one) => one.verdict)).size).toBe(5);
    expect(compare(every(1))).toEqual({ wrong: 0, blank: 0 });
  });

  it.each([2, 4, 8])("at %i times the speed, it draws nothing false and misses under 1%", (stride) => {
    const { wrong, blank } = compare(every(stride));
    expect(wrong).toBe(0);
    expect(blank).toBeLessThan(0.01);
  });

  it("by seeks either way, it draws nothing false", () => {
    const ticks = Array.from({ length: 400 }, () => Math.floor(random.next() * 20_000));
    expect(compare([...ticks, 20_000]).wrong).toBe(0);
  });

  it("stepped backwards, it forgets nothing", () => {
    expect(compare([...every(1), ...every(1).slice(15_000).reverse()])).toEqual({ wrong: 0, blank: 0 });
  });

  it("between ticks, it reads as on the tick", () => {
    const bout = frames.find(({ player }) => player.isOpen() && player.whiffed);
    const between = { ...bout, player: { ...bout.player, action: bout.player.action } };
    between.player.phaseTicks += 0.7;
    const [onTick, later] = [bout, between].map((glimpse) => {
      const tape = new FrameTape();
      tape.observe(glimpse, STOCK_TUNING);
      return tape.read();
    });
    expect(onTick.player).toHaveLength(bout.player.action === "parry" ? 3 : 4);
    expect(later).toEqual(onTick);
  });
});
