import { describe, expect, it } from "vitest";
import { boutAt, exchange, onGuard, until } from "../../../../testkit/staged-bouts.ts";
import { STOCK_TUNING } from "../bots/tuning.ts";
import { Random } from "../duel/random.ts";
import { ACTION_NAMES, isAttack, otherSeat, SEATS } from "../duel/terms.ts";
import { DuelMatch } from "../match/duel-match.ts";
import { allFindings, findingsOf } from "./findings.ts";

/**
 * Plays a bout and keeps its own tally for each seat, from the fencers' bodies and the umpire's calls. It never
 * looks at the exchange records, from which findings are made.
 */
function witnessed(seed) {
  const random = new Random(seed);
  const match = new DuelMatch();
  const tally = { player: {}, rival: {} };
  const add = (seat, ...keys) => {
    for (const key of keys) tally[seat][key] = (tally[seat][key] ?? 0) + 1;
  };
  const hands = (taste, rate) => (fencer) => {
    const eager = fencer.riposte > 0 || random.chance(match.gap < 3.2 ? rate : rate / 8);
    const commit = eager ? taste[Math.floor(random.next() * taste.length)] : undefined;
    return { move: random.chance(0.75) ? 1 : -1, commit };
  };
  const [player, rival] = SEATS.map(() =>
    hands(
      Array.from({ length: 4 }, () =>
        random.chance(0.3) ? "parry" : ACTION_NAMES[Math.floor(random.next() * 4)],
      ),
      random.between(0.02, 0.12),
    ),
  );
  while (match.state !== "over" && match.tick < 8000) {
    const intents = { player: player(match.player), rival: rival(match.rival) };
    // The bodies as the blades find them: after this tick's timers and commits, before any verdict.
    const was = match.clone();
    for (const seat of SEATS) {
      was[seat].age();
      const commit = intents[seat].commit ?? (was[seat].isFree() ? was[seat].buffered : "");
      if (commit) was[seat].commit(commit);
    }
    match.step(intents);
    for (const seat of SEATS) {
      const foe = otherSeat(seat);
      const [{ action, ripostePending: riposte, stroke }, other] = [was[seat], was[foe]];
      const called = (event) => match.fxQueue.includes(event);
      if ([`short:${seat}`, `parry:${foe}`, `touch:${seat}`, "clash"].some(called))
        add(seat, "attacks", action);
      if (called(`short:${seat}`)) {
        add(seat, "whiffs", `${was.gap > stroke.reach ? "short" : "crowded"} ${action}`);
        const key = `metres ${action}`;
        if (was.gap > stroke.reach) tally[seat][key] = (tally[seat][key] ?? 0) + was.gap - stroke.reach;
      }
      if (called(`parry:${foe}`)) add(seat, `parried ${action}`, "parried", "parriable");
      if (!called(`touch:${seat}`)) continue;
      add(seat, "touches", `touch ${action}`, riposte ? "ripostes" : `plain ${action}`);
      if (!riposte && action !== "sweep") add(seat, "parriable");
      if (!riposte && other.phase === "recover") add(seat, "recovering");
      if (isAttack(other.action) && other.phase === "recover" && other.whiffed) add(seat, "punishes");
      if (action === "sweep" && other.action === "parry" && other.phase !== "recover") add(seat, "through");
    }
  }
  return { match, tally };
}

/** What each finding claims, as a count and a total from the witness's tally. */
const claims = (me, he, stroke) => ({
  short: [me(`short ${stroke}`), me(stroke)],
  crowded: [me(`crowded ${stroke}`), me(stroke)],
  parried: [me(`parried ${stroke}`), me(stroke)],
  oneStroke: [me(stroke), me("attacks")],
  hurtBy: [he(`plain ${stroke}`), he("touches")],
  caughtOpen: [he("recovering"), he("touches")],
  swept: [he("through"), he("touches")],
  riposted: [he("ripostes"), he("touches")],
  ripostesMissed: [he("parried") - me("ripostes"), he("parried")],
  ripostes: [me("ripostes"), he("parried")],
  unpunished: [he("whiffs") - me("punishes"), he("whiffs")],
  punished: [me("punishes"), he("whiffs")],
  parries: [he("parried"), he("parriable")],
  bestStroke: [me(`touch ${stroke}`), me("touches")],
  landed: [me("touches"), me("attacks")],
  conceded: [he("touches"), he("attacks")],
});

describe("over 150 bouts between fencers of every taste", () => {
  const bouts = Array.from({ length: 150 }, (_, seed) => witnessed(seed));
  const readers = bouts.flatMap((bout) => SEATS.map((seat) => ({ ...bout, seat })));

  it("every finding agrees with a witness who never saw the records", () => {
    const kinds = new Set();
    for (const { match, tally, seat } of readers) {
      const [me, he] = [seat, otherSeat(seat)].map((who) => (key) => tally[who][key] ?? 0);
      for (const { kind, count, of, stroke, metres } of allFindings(match.exchanges, seat, STOCK_TUNING)) {
        kinds.add(kind);
        expect([kind, count, of]).toEqual([kind, ...claims(me, he, stroke)[kind]]);
        if (kind === "short") expect(metres).toBeCloseTo(me(`metres ${stroke}`) / count, 9);
      }
    }
    expect(kinds).toEqual(new Set(Object.keys(claims(Number, Number))));
  });

  it("each fencer is told two or three different things", () => {
    for (const { match, seat } of readers.filter((one) => one.match.lastExchange)) {
      const kinds = findingsOf(match.exchanges, seat, STOCK_TUNING).map(({ kind }) => kind);
      expect(new Set(kinds).size).toBe(kinds.length);
      expect([2, 3]).toContain(kinds.length);
    }
  });
});

describe("a short bout", () => {
  it("of three short thrusts and one good one says so", () => {
    const match = boutAt(3);
    for (const gap of [3, 3.1, 3.2, 2]) {
      until(match, () => match.player.isFree());
      exchange(onGuard(match, gap), "thrust");
    }
    expect(findingsOf(match.exchanges, "player", STOCK_TUNING)).toMatchObject([
      { kind: "short", stroke: "thrust", count: 3, of: 4, metres: expect.closeTo(0.2, 9) },
      { kind: "landed", count: 1, of: 4 },
      { kind: "conceded", count: 0, of: 0 },
    ]);
    expect(findingsOf(match.exchanges, "rival", STOCK_TUNING)[0]).toMatchObject({
      kind: "unpunished",
      count: 3,
    });
  });

  it("won by one stroke says so only once", () => {
    const match = boutAt(2, { tuning: { ...STOCK_TUNING, POST_STEP: 0.5 } });
    while (!match.winner) exchange(onGuard(match, 2), "sweep");
    const kinds = (find) => find(match.exchanges, "player", STOCK_TUNING).map(({ kind }) => kind);
    expect(kinds(allFindings)).toContain("oneStroke");
    expect(kinds(findingsOf)).toEqual(["bestStroke", "landed", "conceded"]);
  });

  it("makes no habit of one mistake", () => {
    const { exchanges } = exchange(boutAt(4), "thrust");
    expect(findingsOf(exchanges, "player", STOCK_TUNING).map(({ tone }) => tone)).toEqual(["plain", "plain"]);
  });

  it("in which nobody attacked has no findings", () => {
    expect(findingsOf([], "player", STOCK_TUNING)).toEqual([]);
  });
});
