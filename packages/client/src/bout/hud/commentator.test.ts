import { FencerAI, LANE } from "@hedgerow/shared/bots";
import { SEATS, Simulation, STOCK_RULES, TICK_MS } from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { expect, test } from "vitest";
import { LocalSession } from "../../session/local-session.ts";
import { blankView, onLastPost } from "../../session/view.ts";
import { TALK } from "../../ui/text/calls.ts";
import { Commentator } from "./commentator.ts";

/** Every event of a whole bout, with the view as it then was. */
function* bout(neighbour, seed, name = "Marjorie") {
  const match = new DuelMatch({ neighbour, seed });
  const bot = new FencerAI({ seat: "player", neighbour, seed: seed + 100 });
  match.seat("player", bot);
  const session = new LocalSession({ match });
  session.view.player.name = name;
  session.view.rival.neighbour = neighbour;
  for (let nowMs = 0; !session.view.winner; nowMs += TICK_MS)
    for (const event of session.advance(nowMs)) yield { event, view: session.view };
}

test("a touch is called with the ground that it really gained, and a name stays as it was typed", () => {
  const commentator = new Commentator(0);
  const remarks = [];
  let line = 0;
  for (const { event, view } of bout("wickham", 1, "$& {foe}")) {
    const said = commentator.call(event, view);
    if (event.kind !== "touch") continue;
    expect(said.remark).toContain(`${Math.abs(view.line - line).toFixed(1)}\u00a0m`);
    expect(said.heading).toBe(view.exchanges.at(-1).riposte ? "Riposte!" : "Touch");
    remarks.push(said.remark);
    line = view.line;
  }
  expect(remarks.join()).toContain("$& {foe}");
  expect(remarks.join().replaceAll("$& {foe}", "")).not.toMatch(/[{}]/);
});

test("every call of an attack names that attack as its cause, the last touch's included", () => {
  const commentator = new Commentator(0);
  const heard = new Set();
  for (let seed = 1; seed <= 5; seed++) {
    for (const { event, view } of bout("wickham", seed)) {
      const said = commentator.call(event, view);
      if (!["touch", "parry", "short", "clash", "over"].includes(event.kind)) continue;
      heard.add(event.kind);
      const attack = view.exchanges.findLast((one) => event.kind !== "short" || one.seat === event.seat);
      expect(said.cause.toLowerCase()).toContain(attack.action);
    }
  }
  expect([...heard]).toEqual(expect.arrayContaining(["touch", "parry", "short", "over"]));
});

test("the last post is announced exactly when a plain touch would end the bout", () => {
  const outcomes = new Set();
  for (let seed = 1; seed <= 10; seed++) {
    let foretold = null;
    for (const { event, view } of bout("wickham", seed)) {
      if (event.kind === "salute") foretold = onLastPost(view);
      if (event.kind !== "touch" || view.exchanges.at(-1).riposte) continue;
      expect(foretold === event.seat).toBe(Math.abs(view.line) === view.rules.LINE_LIMIT);
      outcomes.add(foretold === event.seat);
    }
  }
  expect(outcomes.size).toBe(2);
});

test.for(LANE)("%s greets, talks to suit the boundary, and has the last word", (neighbour) => {
  const commentator = new Commentator(0);
  const { greeting, ahead, pressing, behind, cornered, won, lost } = TALK[neighbour];
  const heard = [];
  for (const { event, view } of bout(neighbour, 2)) {
    const words = commentator.talk(event, view);
    if (!words) continue;
    heard.push(event.kind);
    const standing = view.line < 0 ? [...ahead, ...pressing] : [...behind, ...cornered];
    expect(
      { salute: greeting, post: standing, over: view.winner === "rival" ? won : lost }[event.kind],
    ).toContain(words);
  }
  expect(heard.join(" ")).toMatch(/^salute( post)+ over$/);
});

/** Fences a bout by `script`, which sees the match before each frame, and gives every call until it ends. */
function callsIn(tuning, script) {
  const match = new Simulation({ ...STOCK_RULES, ...tuning });
  const intents = {};
  for (const seat of SEATS) match.seat(seat, { next: () => intents[seat] });
  const session = new LocalSession({ match });
  const commentator = new Commentator(0);
  const calls = [];
  for (let frame = 0; !session.view.result && frame < 3000; frame++) {
    Object.assign(intents, { player: { move: 0 }, rival: { move: 0 } }, script(match));
    for (const event of session.advance(frame * TICK_MS)) calls.push(commentator.call(event, session.view));
    calls.push(commentator.callTime(session.view));
  }
  return calls.filter(Boolean).map(({ heading, remark }) => `${heading}: ${remark}`);
}

const sweepIn = ({ gap }) => (gap > 2 ? { move: 1 } : { move: 0, commit: "sweep" });

test("a parry made too soon is called as that, every time, and never as overreaching", () => {
  const calls = callsIn({}, ({ gap, rival, player }) => {
    if (gap > 2) return { player: { move: 1 } };
    if (rival.isFree() && player.isFree()) return { rival: { move: 0, commit: "parry" } };
    return rival.action === "parry" && rival.phaseTicks > 3 && player.isFree()
      ? { player: sweepIn({ gap }) }
      : {};
  });
  const touches = calls.filter((call) => call.startsWith("Touch"));
  expect(touches.length).toBeGreaterThan(3);
  for (const call of touches) expect(call).toMatch(/Blue Shutters parried (too soon|thin air)/);
});

test("on level ground time calls sudden death, once, and the next touch wins on time", () => {
  const calls = callsIn({ BOUT_TIME: 1 }, (match) =>
    match.ticksLeft === 0 ? { player: sweepIn(match) } : {},
  );
  expect(calls.slice(-4).map((call) => call.split(":")[0])).toEqual([
    "Allez!",
    "Sudden death",
    "Touch",
    "Time",
  ]);
  expect(calls.at(-1)).toContain("Rose Cottage holds more");
});

test("a leader who has run away is told why time has not ended the bout", () => {
  const calls = callsIn({ BOUT_TIME: 1, START_LINE: 1 }, ({ clockTicks }) => ({
    player: { move: clockTicks < 90 ? -1 : 1 },
  }));
  expect(calls.slice(-2)).toEqual([
    expect.stringContaining("Rose Cottage leads, but must come back"),
    expect.stringContaining("Time has run out"),
  ]);
});

test.for([
  ["conceded", "player", /Conceded Blue Shutters has gone indoors/],
  ["disconnected", "player", /Blue Shutters lost the connection/],
  ["forfeit", "player", /Blue Shutters did not finish/],
  ["abandoned", null, /No contest Neither/],
  ["server", null, /No contest The server stopped/],
])("an ending by %s is called as one", ([reason, winner, words]) => {
  const view = { ...blankView(), winner, result: { winner, reason, ticks: 1 } };
  const { heading, remark } = new Commentator(0).call({ kind: "over", seat: winner }, view);
  expect(`${heading} ${remark}`).toMatch(words);
});

test("a neighbour neither gloats nor sulks over no contest", () => {
  const view = blankView();
  view.rival.neighbour = "wickham";
  expect(new Commentator(0).talk({ kind: "over", seat: null }, view)).toBeNull();
});
