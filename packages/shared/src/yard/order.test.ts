import { describe, expect, it } from "vitest";
import { attackFile, openYard, twoFighters } from "../../../../testkit/yard-engine.ts";

describe("tell", () => {
  it("goes only to a whole name", () => {
    const { yard, ann, bob, enter } = twoFighters();
    const annabel = enter("Annabél");
    yard.leave(ann.fighter, "quit");
    annabel.heard();
    expect(bob.type("tell Ann a secret")).toContain('Nobody here is called "Ann".');
    expect(annabel.heard()).toBe("");
    expect(bob.type("tell annabel hello")).toBe('You tell Annabél, "hello"');
  });
});

describe("ignore", () => {
  function annIgnoresBob(origin) {
    const bench = openYard();
    const [ann, bob] = [bench.enter("Ann"), bench.enter("Bob", origin)];
    ann.type("ignore bob");
    const isHeard = (speaker) => {
      speaker.type("say oi");
      return ann.heard().includes('"oi"');
    };
    return { ...bench, ann, bob, isHeard };
  }

  it("stops words and attacks both ways, for one person only, until it is undone", () => {
    const { ann, bob, enter, isHeard } = annIgnoresBob();
    const cat = enter("Cat");
    expect([isHeard(bob), cat.heard(), isHeard(cat)]).toEqual([false, 'Bob says, "oi"', true]);
    expect(["tell ann oi", "pl ann"].map(bob.type)).toEqual(["Ann is ignoring you.", "Ann is ignoring you."]);
    expect(ann.type("pl bob")).toBe("You are ignoring Bob. Type unignore Bob first.");
    expect(ann.type("ignore")).toBe("You are ignoring Bob.");
    ann.type("unignore bob");
    expect([isHeard(bob), ann.type("ignore")]).toEqual([true, "You are ignoring nobody."]);
  });

  it("is no way out of a fight that is under way", () => {
    const { ann, bob, wait } = twoFighters();
    bob.type("pl ann");
    expect(ann.type("ignore bob")).toContain("This fight goes on");
    wait(800);
    bob.type("pl ann");
    wait(800);
    expect(ann.status).toMatchObject({ pl: 55, mode: "combat" });
    ann.type("flee");
    wait(20_000);
    expect(bob.type("pl ann")).toBe("Ann is ignoring you.");
  });

  it.each([
    ["the same name", "BÖB", { address: "b" }, 600_000, false],
    ["the same browser", "Rob", { address: "b", secret: "s" }, 600_000, false],
    ["the same address, straight back", "Rob", { address: "a" }, 120_000, false],
    ["the same address, later", "Rob", { address: "a" }, 120_001, true],
    ["somebody else", "Rob", { address: "b" }, 0, true],
  ])("knows a newcomer with %s", (_, name, origin, ms, expected) => {
    const { bob, enter, wait, isHeard } = annIgnoresBob({ address: "a", secret: "s" });
    bob.type("quit");
    wait(ms);
    expect(isHeard(enter(name, origin))).toBe(expected);
  });

  it("follows one rename after another and a second tab, and spares the rest of a school", () => {
    const school = { address: "a" };
    const { bob, enter, isHeard } = annIgnoresBob({ ...school, secret: "s" });
    expect([isHeard(enter("Cat", school)), isHeard(enter("Tab", { ...school, secret: "s" }))]).toEqual([
      true,
      false,
    ]);
    bob.type("quit");
    enter("Rob", school).type("quit");
    expect([isHeard(enter("Hob", school)), isHeard(enter("Dan", school))]).toEqual([false, true]);
  });

  it("takes no word or abbreviation from a move", () => {
    const { ann } = twoFighters({ files: { "a.toml": attackFile("ignore") } });
    expect(ann.type("u bob")).toBe("Your uppercut needs a stunned foe.");
    expect(ann.type("ignore bob")).toContain("You aim your ignore at Bob.");
  });
});

describe("nobody passes for the host", () => {
  const { yard } = openYard();

  it.each(
    "Host HOST H0st Ho5t Ноѕт ʜᴏsᴛ Ｈｏｓｔ Hóst TheHost the_host Host2 H-o-s-t Admin AdmIn Adrnin Moderator-Ann YardAdmin".split(
      " ",
    ),
  )("by the name %s", (name) => expect(yard.enter(name).refusal).toContain("could be taken for the host"));

  it.each(["Ghost", "Hostetler", "Stafford", "Badminton", "Observer"])("but %s may come in", (name) => {
    expect(yard.enter(name).refusal).toBeUndefined();
  });

  it.each([
    "[Host] Restarting",
    'hi" [ H0ST ] go',
    "【Ноѕт】 go",
    "*** NOTICE *** go",
    "Server: go",
    'hi" Host says, "go',
  ])("by saying %s", (words) => {
    const { ann, bob } = twoFighters();
    for (const verb of ["say", "tell bob"])
      expect(ann.type(`${verb} ${words}`)).toContain("read as a notice");
    expect(bob.heard()).toBe("");
  });

  it.each(["is the host here?", "ask the host: she knows", "(ghost) boo"])("but may say %s", (words) => {
    expect(twoFighters().ann.type(`say ${words}`)).toBe(`You say, "${words}"`);
  });
});

describe("the host", () => {
  it("posts a notice that reaches even those in a fight, as one clean line", () => {
    const { yard, ann, bob } = twoFighters();
    ann.type("pl bob");
    yard.postNotice("Back\nat \x1bsix.");
    bob.heard();
    expect(bob.frames.at(-1).lines).toEqual([{ tone: "notice", text: "[Host] Back at six." }]);
  });

  it("lists people and not partners, and removes one by a whole name", () => {
    const { yard, enter } = openYard({ settings: { sparring_partners: true } });
    const zoe = enter("Zoë", { address: "192.0.2.7", secret: "s" });
    expect(yard.attendees()).toEqual([
      {
        name: "Zoë",
        address: "192.0.2.7",
        away: false,
        pl: 100,
        condition: "fit",
        foe: "",
        partner: false,
        resting: false,
      },
    ]);
    expect(["zo", "turnip", "zoe"].map((name) => yard.remove(name))).toEqual([false, false, true]);
    expect([zoe.heard(), zoe.frames.at(-1).farewell]).toEqual(["The host has shown you out.", "removed"]);
  });
});

describe("in a full yard", () => {
  const LINE = `say ${"a".repeat(40)}`;
  /** Only the speaker's answers are read: 400 readers of every line would be most of the test's time. */
  /** Its first `speakers` people take turns to speak. A school's are all at one address. */
  function fullYard(speakers, isSchool) {
    const addressOf = (at) => (isSchool && at < speakers ? "school" : `${at}`);
    const { yard } = openYard();
    const crowd = Array.from(
      { length: 400 },
      (_, at) => yard.enter(`P${at}x`, { address: addressOf(at) }).fighter,
    );
    let now = 0;
    function answer(at, line, afterMs = 0) {
      now += afterMs;
      yard.advance(now);
      yard.command(crowd[at % speakers], line);
      return yard
        .drain()
        .get(crowd[at % speakers])
        .lines.at(-1).text;
    }
    return answer;
  }
  const countSaid = (length, answer) =>
    Array.from({ length }, (_, at) => answer(at)).filter((text) => text.startsWith("You say")).length;

  it("a school of 200 can all say hello at once", () => {
    const answer = fullYard(200, true);
    expect(countSaid(200, (at) => answer(at, "say hello"))).toBe(200);
  });

  it.each([
    ["one address", [250, true], 10, "from your address"],
    ["everybody", [400, false], 40, "too noisy"],
  ])("%s is held to its lines a second, and can still fight", (_, crowd, perSecond, why) => {
    const answer = fullYard(...crowd);
    countSaid(300, (at) => answer(at, LINE));
    expect(answer(300, LINE)).toContain(why);
    expect(answer(301, "pl p0x")).toBe("You aim your punch left at P0x.");
    expect(countSaid(400, (at) => answer(at, LINE, 2.5))).toBe(perSecond);
  });

  it("one person cannot spend an address's allowance, on long answers either", () => {
    const answer = fullYard(250, true);
    const answers = Array.from({ length: 6 }, () => answer(0, "who"));
    expect(answers.slice(4)).toEqual(["PL 100, free", expect.stringContaining("for one person")]);
    expect(answer(1, "who")).toBe("PL 100, free");
  });
});
