import { FencerAI, NEIGHBOUR_KEYS } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { expect, test } from "vitest";
import { LocalSession } from "../../session/local-session.ts";
import { onLastPost } from "../../session/view.ts";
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

test.for(NEIGHBOUR_KEYS)("%s greets, talks to suit the boundary, and has the last word", (neighbour) => {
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
