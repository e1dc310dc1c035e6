import { describe, expect, it } from "vitest";
import { finish, restyled, seeds, spar } from "../../../../testkit/sparring.ts";
import { TICK_RATE } from "../duel/index.ts";
import { STOCK_TUNING } from "./tuning.ts";

// Each foe below plays as a person who has found the habit would: by what is on screen, seen a quarter of a second late.
const REACTION_TICKS = 15;
const STILL = { move: 0 };

/** A script that is handed the bout as it stood a reaction ago, and as it stands now for its own feet. */
function late(script) {
  const seen = [];
  return (match) => {
    const { x, action, phase } = match.rival;
    seen.push({ x, action, phase, walk: Math.sign((seen.at(-1)?.x ?? x) - x) });
    return match.state === "fence" ? script(seen.at(-REACTION_TICKS), match) : STILL;
  };
}

/** How often the phrase after the one that `isCue` picks out is won by the foe. */
function takings(who, makeFoe, isCue) {
  let tries = 0;
  let won = 0;
  for (const seed of seeds(40)) {
    let cued = false;
    const foe = makeFoe(() => cued);
    for (const { match } of spar({ ...who, foe, seed }, 5000)) {
      if (!match.fxQueue.includes("post")) continue;
      if (cued) tries++;
      if (cued && match.lastTouch === "player") won++;
      cued = isCue(match.lastExchange);
    }
  }
  expect(tries).toBeGreaterThan(20);
  return won / tries;
}

const scoredByRival = ({ seat }) => seat === "rival";

const withAndWithout = (neighbour, trial) =>
  [STOCK_TUNING, restyled(neighbour, {}, "none")].map((tuning) => trial({ neighbour, tuning }));

describe("each neighbour has a habit that can be used", () => {
  describe("Dimmock opens the bout, and follows each touch of his, from too far away", () => {
    it("so his first thrust falls short of a foe who stands, and he is slow to stir after it", () => {
      const [habit, none] = withAndWithout("dimmock", (who) => {
        const phrases = seeds(10).flatMap((seed) => {
          const { exchanges } = finish({ ...who, foe: "statue", seed });
          return exchanges.flatMap((first, at) =>
            at === 0 || exchanges[at - 1].verdict === "TOUCH" ? [{ first, second: exchanges[at + 1] }] : [],
          );
        });
        const short = phrases.filter(({ first }) => first.verdict === "SHORT" && first.action === "thrust");
        const pauses = short.flatMap(({ first, second }) => (second ? [second.tick - first.tick] : []));
        return { share: short.length / phrases.length, pause: Math.min(...pauses) };
      });
      expect(habit.share).toBe(1);
      expect(habit.pause).toBeGreaterThan(1.5 * TICK_RATE);
      expect(none.share).toBeLessThan(0.3);
    });

    it("so stand still, let him miss, and then step in and thrust", () => {
      const patient = () => {
        let missed = false;
        return late((rival, { player, stateTicks }) => {
          missed = stateTicks > REACTION_TICKS && (missed || rival.phase === "recover");
          if (!missed) return STILL;
          return rival.x - player.x < 2.7 ? { move: 0, commit: "thrust" } : { move: 1 };
        });
      };
      const [habit, none] = withAndWithout("dimmock", (who) => takings(who, patient, scoredByRival));
      expect(habit).toBe(1);
      expect(none).toBeLessThan(0.5);
    });
  });

  describe("Loveday comes straight in after she has scored", () => {
    it("from the allez, without a pause, and with a thrust", () => {
      const [habit, none] = withAndWithout("loveday", (who) => {
        const straight = [];
        for (const seed of seeds(10)) {
          let watching = false;
          for (const { match, intent } of spar({ ...who, foe: "statue", seed }, 5000)) {
            if (match.fxQueue.includes("allez")) watching = match.lastTouch === "rival";
            if (!watching || match.stateTicks < 2 || intent.move > 0) continue;
            straight.push(intent.commit === "thrust");
            watching = false;
          }
        }
        expect(straight.length).toBeGreaterThan(50);
        return straight.filter(Boolean).length / straight.length;
      });
      expect(habit).toBe(1);
      expect(none).toBeLessThan(0.75);
    });

    it("so parry as she steps into range, and riposte", () => {
      const parrier = (cued) => {
        let parried = false;
        return late((rival, { player, stateTicks }) => {
          if (stateTicks < 2) parried = false;
          if (player.riposteTicks > 0 && player.riposteTicks < 48 - REACTION_TICKS)
            return { move: 0, commit: "thrust" };
          if (!cued() || parried || rival.walk <= 0 || rival.x - player.x > 3.25) return STILL;
          parried = true;
          return { move: 0, commit: "parry" };
        });
      };
      const [habit, none] = withAndWithout("loveday", (who) => takings(who, parrier, scoredByRival));
      expect(habit).toBeGreaterThan(0.9);
      expect(none).toBeLessThan(habit - 0.3);
    });
  });

  describe("Marchbank parries the next approach after he has scored", () => {
    const walkIn = (commit, from) => (cued) =>
      late((rival, { player }) => {
        if (!cued()) return STILL;
        return rival.x - player.x < from ? { move: 0, commit } : { move: 1 };
      });

    it("so walking in with a thrust loses", () => {
      const [habit, none] = withAndWithout("marchbank", (who) =>
        takings(who, walkIn("thrust", 2.8), scoredByRival),
      );
      expect(habit).toBeLessThan(0.1);
      expect(none).toBeGreaterThan(habit + 0.1);
    });

    it("and walking in with a sweep wins", () => {
      const [habit, none] = withAndWithout("marchbank", (who) =>
        takings(who, walkIn("sweep", 2.3), scoredByRival),
      );
      expect(habit).toBeGreaterThan(0.9);
      expect(none).toBeLessThan(habit - 0.3);
    });
  });

  it("Pettifer admires each post of his: walk straight in at the allez and thrust", () => {
    const rush = (cued) =>
      late((rival, { player }) => {
        if (!cued()) return STILL;
        return rival.x - player.x < 2.75 ? { move: 0, commit: "thrust" } : { move: 1 };
      });
    const [habit, none] = withAndWithout("pettifer", (who) => takings(who, rush, scoredByRival));
    expect(habit).toBe(1);
    expect(none).toBeLessThan(0.8);
  });

  it("Pettifer's dawdle lasts long enough to be seen, and follows only his own touches", () => {
    const stillFor = { player: [], rival: [] };
    for (const seed of seeds(10)) {
      let moved = true;
      for (const { match, intent } of spar({ neighbour: "pettifer", foe: "regular", seed }, 5000)) {
        if (match.fxQueue.includes("allez") && match.lastTouch) moved = false;
        if (moved || match.state !== "fence" || (intent.move === 0 && !intent.commit)) continue;
        moved = true;
        stillFor[match.lastTouch].push(match.stateTicks);
      }
    }
    expect(Math.min(...stillFor.rival)).toBeGreaterThan(TICK_RATE);
    expect(Math.min(...stillFor.player)).toBeLessThan(TICK_RATE / 2);
  });

  it("Wickham looks for another riposte after scoring one: step in, stop, and hit her out of the parry", () => {
    const feint = (cued) => {
      let steps = 0;
      return late((rival, { player, stateTicks }) => {
        const gap = rival.x - player.x;
        if (!cued()) return stateTicks > 25 && gap < 3.9 ? { move: 0, commit: "lunge" } : { move: 1 };
        if (stateTicks < 2) steps = 0;
        if (rival.action === "parry") return gap < 2.25 ? { move: 0, commit: "sweep" } : { move: 1 };
        if (gap < 2.9) steps++;
        return stateTicks > 25 && steps === 0 ? { move: 1 } : STILL;
      });
    };
    const [habit, none] = withAndWithout("wickham", (who) =>
      takings(who, feint, ({ seat, riposte }) => seat === "rival" && riposte),
    );
    expect(habit).toBeGreaterThan(0.8);
    expect(none).toBeLessThan(habit - 0.3);
  });

  describe("Ashcombe, well ahead, never bluffs twice", () => {
    /** Stands still, and parries her second step in. */
    const patient = () => {
      let approaches = 0;
      let near = false;
      return late((rival, { player, stateTicks }) => {
        if (stateTicks < 2) approaches = 0;
        const wasNear = near;
        near = rival.walk > 0 && rival.x - player.x < 3.2;
        if (player.riposteTicks > 0 && player.riposteTicks < 48 - REACTION_TICKS)
          return { move: 0, commit: "thrust" };
        return near && !wasNear && ++approaches === 2 ? { move: 0, commit: "parry" } : STILL;
      });
    };
    /** Of the phrases in which her first step in was a bluff, the share that he wins. */
    function afterBluffs(who, line) {
      const won = [];
      for (const seed of seeds(20)) {
        let bluffed = false;
        let last = 0;
        for (const { match, intent } of spar({ ...who, foe: patient(), seed, line }, 4000)) {
          bluffed ||= last > 0 && intent.move < 0 && match.gap < 3.1;
          last = intent.move;
          if (!match.fxQueue.includes("post")) continue;
          if (bluffed) won.push(match.lastTouch === "player");
          bluffed = false;
        }
      }
      expect(won.length).toBeGreaterThan(30);
      return won.filter(Boolean).length / won.length;
    }

    it("so her second step in can be parried", () => {
      const [habit, none] = withAndWithout("ashcombe", (who) => afterBluffs(who, -4));
      expect(habit).toBeGreaterThan(0.8);
      expect(none).toBeLessThan(habit - 0.3);
    });

    it("but on level ground she does", () => {
      const [habit, none] = withAndWithout("ashcombe", (who) => afterBluffs(who, 0));
      expect(habit).toBe(none);
    });
  });
});
