import { describe, expect, it } from "vitest";
import { attackFile, contentOf, defenceFile, openYard } from "../../../../testkit/yard-engine.ts";
import { Random } from "../duel/index.ts";

function withPartners(seed, files = {}, settings = {}) {
  const random = new Random(seed);
  return openYard({ files, settings: { sparring_partners: true, ...settings }, random: () => random.next() });
}

/** Somebody who punches every `everyMs` and never defends. */
function noviceWins(partner, seed, everyMs) {
  const { enter, wait } = withPartners(seed);
  const ann = enter("Ann");
  do {
    ann.type(`pl ${partner}`);
    wait(everyMs);
  } while (ann.status.mode === "combat");
  return ann.fighter.tally.won === 1;
}

describe("sparring partners", () => {
  it("tell a newcomer a line that starts a fight at once", () => {
    const ann = withPartners(1).enter("Ann");
    const [, line] = /Type (punch .*) when you are ready/.exec(ann.greeting);
    ann.type(line);
    expect(ann.status.foe.name).toBe("Turnip");
  });

  it("send a gentle one to each newcomer, though the last is fighting or resting", () => {
    const { enter, wait } = withPartners(1);
    function firstFoe(name) {
      const newcomer = enter(name);
      newcomer.type(/Type (punch .*) when you are ready/.exec(newcomer.greeting)[1]);
      return [newcomer, newcomer.status.foe.name];
    }
    const [[ann, first], [, second]] = ["Ann", "Bob"].map(firstFoe);
    wait(800);
    ann.type("quit");
    expect([first, second, firstFoe("Cat")[1]]).toEqual(["Turnip", "Swede", "Marrow"]);
  });

  it("range from one who loses to a slow novice to one who beats a brisk one", () => {
    const wins = (partner, everyMs) =>
      Array.from({ length: 100 }, (_, seed) => noviceWins(partner, seed, everyMs)).filter(Boolean).length;
    expect(wins("turnip", 4000)).toBeGreaterThanOrEqual(95);
    expect(wins("nettle", 2000)).toBeLessThanOrEqual(5);
    const middling = wins("bramble", 2000);
    expect(middling).toBeGreaterThan(20);
    expect(middling).toBeLessThan(80);
  });

  it("include one who warns of each blow 3 s ahead, and never fells anybody", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { enter, wait, now } = withPartners(seed);
      const ann = enter("Ann");
      ann.type("pl turnip");
      let warning;
      let blows = 0;
      while (ann.status.mode === "combat") {
        wait(100);
        const text = ann.heard();
        const named = /Next comes my ([a-z ]+)\./.exec(text)?.[1];
        if (named) warning = { named, at: now() };
        if (!/^Turnip (draws|drops)/m.test(text)) continue;
        blows++;
        expect([ann.status.incoming[0].move, now() - warning.at]).toEqual([warning.named, 3000]);
      }
      expect(blows).toBeGreaterThan(2);
      expect(ann.fighter.tally.lost).toBe(0);
    }
  });

  it("are too slow for a blow that no person could answer", () => {
    const flick = attackFile("flick", 'countered_by = ["duck"]').replace("500", "300").replace("0.2", "0.01");
    for (let seed = 0; seed < 20; seed++) {
      const { enter, wait } = withPartners(seed, { "flick.toml": flick });
      const ann = enter("Ann");
      ann.type("flick nettle");
      wait(300);
      expect(ann.heard()).toBe("Your flick hits Nettle for 1.5.");
    }
  });

  it("fight with whatever moves the files give", () => {
    const files = { "a.toml": attackFile("trowel", 'countered_by = ["lid"]'), "b.toml": defenceFile("lid") };
    const { enter, wait } = withPartners(1, files, { stock_moves: false });
    const ann = enter("Ann");
    ann.type("trowel nettle");
    wait(3000);
    expect(ann.heard()).toContain("Nettle readies a trowel!");
  });

  it("call in another when one is taken, who goes home when not wanted", () => {
    const { yard, enter, wait } = withPartners(1);
    const names = () => yard.standings().map(({ name }) => name);
    const [ann] = ["Ann", "Bob"].map(enter);
    ann.type("pl turnip");
    wait(1000);
    expect(names()).toContain("Swede");
    while (ann.type("flee").includes("stunned")) wait(1000);
    wait(35_000);
    expect(names()).toEqual(["Turnip", "Bramble", "Nettle", "Ann", "Bob"]);
    yard.setContent(contentOf());
    wait(1000);
    expect(names()).toEqual(["Ann", "Bob"]);
  });

  it("come back after dying in a lethal yard", () => {
    const { yard, enter, wait } = withPartners(1, {}, { lethal: true });
    const ann = enter("Ann");
    while (ann.fighter.tally.won === 0) {
      ann.type("rh turnip");
      wait(700);
    }
    wait(1000);
    expect(yard.standings()).toContainEqual({
      name: "Turnip",
      partner: true,
      pl: 100,
      condition: "fit",
      foe: "",
      resting: false,
    });
  });
});
