import { describe, expect, it } from "vitest";
import { attackFile, defenceFile, openYard, twoFighters } from "../../../../testkit/yard-engine.ts";

const commandsIn = ({ lines }) =>
  lines.flatMap(({ text, commands = [] }) => commands.map((span) => text.slice(...span)));

describe("a command", () => {
  it.each(["punch right bob", "pr bob", "  PUNCH   Right\tBOB ", "pu r b", "ＰＲ bob"])(
    "may be %j",
    (line) => {
      expect(twoFighters().ann.type(line)).toContain("You aim your punch right at Bob.");
    },
  );

  it.each([
    ["punch", "Which punch? Type punch left or punch right."],
    ["punch bob", "Which punch? Type punch left or punch right."],
    ["sla bob", '"sla" could be slam or slash.'],
    ["slam zed", 'Nobody here is called "zed". Type who to see who is.'],
    ["constructor", 'There is no command "constructor". Try help or moves.'],
    ["q", 'There is no command "q". Try help or moves.'],
    ["fight bob", 'There is no command "fight". Try help or moves.'],
    [`say ${"a".repeat(237)}`, "That line is too long: the limit is 240 characters."],
  ])("that is unclear says why and costs nothing: %.12s", (line, answer) => {
    const { ann } = twoFighters({ files: { "a.toml": attackFile("slash"), "b.toml": attackFile("slam") } });
    expect(ann.type(line)).toBe(answer);
    expect(ann.status).toMatchObject({ stamina: 100, mode: "normal" });
  });

  it("goes to an exact match before a longer one, among moves and among names", () => {
    const { enter } = openYard({ files: { "a.toml": attackFile("slam"), "b.toml": attackFile("slammer") } });
    const [ann] = ["Ann", "Orchid", "Orc"].map((name) => enter(name));
    expect(ann.type("slam or")).toBe('"or" could be Orchid or Orc.');
    expect(ann.type("slam orc")).toContain("You aim your slam at Orc.");
  });

  it("is dropped past the rate limit, with one warning", () => {
    const { ann, wait } = twoFighters();
    const answers = Array.from({ length: 25 }, () => ann.type("flee"));
    expect(answers.slice(19, 22)).toEqual([
      "You are not fighting anybody.",
      "Too fast: lines past 10 a second are dropped.",
      "",
    ]);
    wait(100);
    expect(ann.type("flee")).toBe("You are not fighting anybody.");
  });
});

describe("a line that names a command", () => {
  it.each([
    ["zz", ["help", "moves"]],
    ["punch", ["punch left", "punch right"]],
    ["rh", ["roundhouse NAME", "who"]],
    ["help pl", ["dodge right", "parry high"]],
    ["say \x1fquit\x1f", []],
  ])("marks it: %j", (line, expected) => {
    const { ann } = twoFighters();
    ann.type(line);
    expect(commandsIn(ann.frames.at(-1))).toEqual(expected);
  });

  it("marks it in the greeting, and in a partner's advice", () => {
    const { enter, wait } = openYard({ settings: { sparring_partners: true } });
    const ann = enter("Ann");
    expect(commandsIn(ann.frames[0])).toEqual(["help", "moves", "punch left turnip"]);
    ann.type("pl turnip");
    wait(2000);
    expect(commandsIn(ann.frames.at(-1))).toEqual(["jump", "jp", "parry low", "v"]);
  });
});

describe("help and moves", () => {
  it.each([
    ["combo", "Stun your foe with parry high (f) or parry low (v)"],
    ["attack", "Type punch left NAME to start."],
    ["DEFENSE", "Answer a blow before it lands"],
    ["defence", "Answer a blow before it lands"],
    ["ignore", "stop somebody's words and attacks"],
  ])("know the topic %s", (topic, words) => {
    expect(twoFighters().ann.type(`help ${topic}`)).toContain(words);
  });

  it("are written from the files", () => {
    const files = {
      "a.toml": attackFile("trowel", 'aliases = ["tr"]\ncountered_by = ["lid"]\ndescription = "Unsporting."'),
      "b.toml": defenceFile("lid", "stun_beats = 0.5"),
    };
    const { ann } = twoFighters({ files, settings: { stock_moves: false } });
    expect(ann.type("moves").split("\n")).toEqual([
      "Attacks",
      "trowel (tr): 4 stamina; 20% of your PL after 0.5 s. Countered by lid.",
      "Defences",
      "lid: 2 stamina; guards 0.6 s, then none for 0.4 s; stuns for 1.5 s. Counters trowel.",
    ]);
    expect(ann.type("help TR")).toContain("Unsporting.");
    expect(ann.type("help")).toContain("Type trowel NAME to start.");
    expect(ann.type("help") + ann.greeting).not.toMatch(/punch|parry|dodge/);
  });
});

describe("people", () => {
  it("see one another with look and who", () => {
    const { ann, bob } = twoFighters();
    expect(bob.greeting).toContain("Here: Ann.");
    ann.type("pl bob");
    expect(bob.type("who")).toBe("2 in the yard\nAnn: PL 100, fighting Bob\nBob: PL 100, fighting Ann");
    expect(bob.type("look a")).toContain("Stamina: 95 of 100");
  });

  it("are heard as they spoke, less any control code", () => {
    const { ann, bob, enter } = twoFighters();
    const cat = enter("Cat");
    ann.type("say Zoë/Ünal \x1b[2J\u009b\u202e<b>$&</b>\r\nBob is dead");
    expect(bob.heard()).toContain('Ann says, "Zoë/Ünal [2J<b>$&</b> Bob is dead"');
    cat.heard();
    ann.type("tell bob Psst");
    expect([bob.heard(), cat.heard()]).toEqual(['Ann tells you, "Psst"', ""]);
  });

  it.each(["'hello/bye", "‘hello/bye", "' hello/bye"])("say something with %s", (line) => {
    expect(twoFighters().ann.type(line)).toBe('You say, "hello/bye"');
  });

  it.each([
    ["Zoë", "zoe", "Zoë"],
    ["O’Brien", "o'b", "O’Brien"],
    ["\u200fשרה\u200f", "שרה", "שרה"],
    ["Łukasz", "LUK", "Łukasz"],
  ])("may be called %s, and are found as %s", (name, sought, shown) => {
    const { ann, enter } = twoFighters();
    enter(name);
    expect(ann.type(`pl ${sought}`)).toContain(`You square up to ${shown}.`);
  });

  it("cannot drown the yard in talk", () => {
    const { ann } = twoFighters();
    const answers = Array.from({ length: 6 }, () => ann.type("say hi"));
    expect(answers.slice(4)).toEqual(['You say, "hi"', expect.stringContaining("talking too fast")]);
  });

  it.each([
    ["ANN", "already here"],
    ["ａｎｎ", "already here"],
    ["turnip", "sparring partner"],
    ["Two Words", "one word"],
    ["", "one word"],
    ["{attacker}", "one word"],
    ["A".repeat(25), "at most 24"],
    ["\u3164", "can be seen"],
    ["Ánn\u200d", "already here"],
  ])("cannot be called %j", (name, why) => {
    expect(twoFighters().yard.enter(name).refusal).toContain(why);
  });

  it("are turned away when their address has its share, or the yard is full", () => {
    const { yard } = openYard();
    const from = (address, count) =>
      Array.from({ length: count }, (_, at) => yard.enter(`${address}${at}`, { address }).refusal).filter(
        Boolean,
      );
    expect(from("School", 251)).toEqual(["Your address already has 250 people in the yard."]);
    expect(from("Club", 150)).toEqual([]);
    expect(yard.enter("Late").refusal).toContain("The yard is full");
  });
});
