import { describe, expect, it } from "vitest";
import { attackFile, twoFighters } from "../../../../testkit/yard-engine.ts";

/** Bob has just parried Ann. `dice` holds the value of every roll until it is changed. */
function afterParry(roll = 0.99, options = {}) {
  const dice = { roll };
  const bench = twoFighters({ ...options, random: () => dice.roll });
  bench.ann.type("rh bob");
  bench.wait(300);
  bench.bob.type("f");
  bench.wait(300);
  return { ...bench, dice };
}

describe("a parry", () => {
  it("stuns the attacker for one beat, and shows the defender sequences in shorthand", () => {
    const { ann, bob, wait } = afterParry();
    expect(bob.heard()).toContain("An opening! Within 3 s, type sw/rh/pr");
    expect(bob.status.opening).toMatchObject({ sequences: ["sw/rh/pr"], totalMs: 3000 });
    wait(2999);
    for (const line of ["pl", "dl", "flee"]) expect(ann.type(line)).toContain("You are stunned");
    expect(ann.status).toMatchObject({ condition: "stunned", stamina: 92 });
    wait(1);
    expect(ann.status.condition).toBe("fit");
    expect(bob.status.opening).toBeNull();
    expect(bob.type("sw/rh/pr")).toContain("You have no opening");
  });

  it("stuns for as long as the yard's beat", () => {
    expect(afterParry(0.99, { settings: { beat_ms: 1200 } }).bob.status.opening.totalMs).toBe(1200);
  });

  it("gives one free blow, which ends the stun", () => {
    const { ann, bob, wait } = afterParry();
    bob.type("uppercut");
    expect(bob.status.opening).toBeNull();
    wait(700);
    expect(ann.status).toMatchObject({ pl: 55, condition: "fit" });
  });

  it("offers nothing that would leave the defender with no stamina", () => {
    const { ann, bob, wait } = twoFighters();
    bob.fighter.stamina = 4 + 19;
    ann.type("rh bob");
    wait(300);
    bob.type("f");
    wait(300);
    expect([ann.status.condition, bob.status.opening]).toEqual(["stunned", null]);
  });
});

describe("a combo", () => {
  it.each(["sw/rh/pr", " SW / Rh /pr ", "sw rh pr"])(
    "typed as %j deals its moves and a quarter more",
    (line) => {
      const { ann, bob, wait } = afterParry();
      wait(2999);
      expect(bob.type(line)).toBe("Combo! Your sw/rh/pr hits Ann for 62.5.");
      expect(ann.status).toMatchObject({ pl: 37.5, condition: "fit" });
      expect(bob.status).toMatchObject({ stamina: 96 - 19, opening: null });
    },
  );

  it("must be one that was shown; a slip costs nothing and keeps the opening", () => {
    const { ann, bob } = afterParry();
    expect(bob.type("pl/pl/pl")).toBe("That is not on offer. Type sw/rh/pr");
    expect([ann.status.pl, bob.status.stamina]).toEqual([100, 96]);
    expect(bob.type("sw/rh/pr")).toContain("Combo!");
  });

  it("chains with a chance that halves and a window that shrinks by 0.7", () => {
    const tap = attackFile("tap", 'countered_by = ["parry high"]\naliases = ["rh"]').replace("0.2", "0.01");
    const without = ["punch", "roundhouse", "sweep"];
    const windowsAt = (rolls) => {
      const { ann, bob, wait, dice } = afterParry(0, { files: { "tap.toml": tap }, settings: { without } });
      const windows = rolls.map((roll) => {
        dice.roll = roll;
        bob.type("rh/rh/rh");
        return bob.status.opening?.totalMs;
      });
      expect(ann.status.pl).toBeCloseTo(100 - 3.75 * rolls.length, 9);
      const last = windows.at(-1);
      if (last) {
        wait(last - 1);
        expect(ann.status.condition).toBe("stunned");
        wait(1);
      }
      expect(ann.status.condition).toBe("fit");
      return windows;
    };
    expect(windowsAt([0.499, 0.249, 0.124])).toEqual([2100, 1470, 1029]);
    expect(windowsAt([0.5])).toEqual([undefined]);
    expect(windowsAt([0, 0.25])).toEqual([2100, undefined]);
    expect(windowsAt([0, 0, 0.125])).toEqual([2100, 1470, undefined]);
  });

  it("can end the fight, and then does not chain", () => {
    const { ann, bob } = afterParry(0);
    ann.fighter.pl = 10;
    expect(bob.type("pl/pr/rh")).toContain("Ann is knocked out. You win!");
    expect(bob.status).toMatchObject({ mode: "normal", opening: null });
  });
});
