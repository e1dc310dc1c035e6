import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  attackFile,
  contentOf,
  defenceFile,
  openYard,
  twoFighters,
} from "../../../../testkit/yard-engine.ts";
import { Random } from "../duel/index.ts";

const FILES = {
  "bonk.toml": attackFile("bonk", 'stun_beats = 0.5\ncountered_by = ["trip"]'),
  "heave.toml": attackFile("heave").replace("stamina_cost = 4", "stamina_cost = 50"),
  "trip.toml": defenceFile("trip", 'knockdown_beats = 1\ncounters = ["sweep", "punch left"]'),
};
const ATTACKS = ["pl", "pr", "rh", "sw", "hm", "uc", "st", "bonk", "heave"];
const DEFENCES = ["f", "f", "v", "dl", "dr", "duck", "jump", "trip"];

/** Whatever is wrong with a fighter's state, in words. */
function faultsOf({ fighter, status }, now) {
  const { foes, modes, target, swing, incoming, opening, stun, knockdown, out, pl, stamina } = fighter;
  const checks = {
    "the mode stack matches the foes": modes.join() === (foes.size > 0 ? "normal,combat" : "normal"),
    "foes are mutual": [...foes.keys()].every((foe) => foe.foes.has(fighter)),
    "the target is a foe": target ? foes.has(target) : foes.size === 0,
    "a swing is at a foe who sees it":
      !swing || (foes.has(swing.defender) && swing.defender.incoming.includes(swing)),
    "each incoming blow is being swung": incoming.every((blow) => blow.attacker.swing === blow),
    "nothing is overdue": [swing, opening, stun, knockdown, out].every((span) => !span || span.until > now),
    "an opening is on a stunned foe": !opening || (foes.has(opening.foe) && opening.foe.stun),
    "only a fighter is stunned or down": foes.size > 0 || !(stun || knockdown),
    "the hindered do not swing": !(swing && (stun || knockdown)),
    "the fallen fight nobody": !out || foes.size === 0,
    "the spent have fallen": out || (pl > 0 && (stamina > 0 || swing || incoming.length > 0)),
    "figures are in range": pl >= 0 && pl <= 100 && stamina >= 0 && stamina <= 100,
    "the client has been told":
      status.pl === pl &&
      status.stamina === stamina &&
      status.mode === modes.at(-1) &&
      status.foe?.pl === target?.pl &&
      status.incoming.length === incoming.length &&
      status.opening?.id === opening?.id,
  };
  return Object.keys(checks).filter((check) => !checks[check]);
}

function brawl(seed, seen) {
  const random = new Random(seed);
  const pick = (items) => items[Math.floor(random.next() * items.length)];
  const rules = () => ({
    group_fights: random.chance(0.7),
    lethal: random.chance(0.3),
    sparring_partners: random.chance(0.3),
  });
  const { yard, enter, wait, now } = openYard({
    files: FILES,
    settings: rules(),
    random: () => random.next(),
  });
  const people = Array.from({ length: 2 + (seed % 7) }, (_, index) => enter(`P${index}`));
  const replaceTheGone = () =>
    people.forEach((one, index) => {
      if (one.frames.at(-1).farewell) people[index] = enter(one.fighter.name);
    });

  for (let step = 0; step < 300; step++) {
    const one = pick(people);
    const roll = random.next();
    const name = random.chance(0.5) ? pick(yard.standings()).name : "";
    if (one.status.opening && roll < 0.8) yard.command(one.fighter, pick(one.status.opening.sequences));
    else if (roll < 0.5) yard.command(one.fighter, `${pick(ATTACKS)} ${name}`);
    else if (roll < 0.95) yard.command(one.fighter, pick(DEFENCES));
    else if (roll < 0.98) yard.command(one.fighter, "flee");
    else if (roll < 0.997) yard.leave(one.fighter, "lost");
    else yard.setContent(contentOf(random.chance(0.5) ? FILES : {}, rules()));
    wait(pick([0, 0, 100, 100, 200, 500]));
    const text = people.map((person) => person.heard()).join();
    for (const event of Object.keys(seen)) if (text.includes(event)) seen[event]++;
    replaceTheGone();
    const faults = people.flatMap((person) => faultsOf(person, now()));
    if (faults.length > 0) throw new Error(`Seed ${seed}, step ${step}: not true that ${faults.join("; ")}`);
  }

  // Left alone, everything ends: partners finish their fights, and the rest lapse.
  wait(300_000);
  replaceTheGone();
  for (const person of people) {
    expect(person.fighter).toMatchObject({ modes: ["normal"], pl: 100, stamina: 100, incoming: [] });
    expect(faultsOf(person, now())).toEqual([]);
  }
}

describe("random fights of two to eight", () => {
  it("never leave a mode stack or an exchange stuck", () => {
    const events = [
      "It chains",
      "knocked out",
      "pass out",
      "are dead",
      "You flee",
      "You turn to",
      "comes to nothing",
    ];
    const seen = Object.fromEntries(events.map((event) => [event, 0]));
    for (let seed = 0; seed < 105; seed++) brawl(seed, seen);
    for (const event of events) expect(seen[event], event).toBeGreaterThan(3);
  });

  it("come out mirrored when the two swap seats and the order in which they type", () => {
    const line = fc.constantFrom("", ...ATTACKS, ...DEFENCES);
    const script = fc.array(fc.tuple(line, line, fc.constantFrom(100, 200, 500)), {
      minLength: 20,
      maxLength: 60,
    });
    const play = (steps, swapped) => {
      const { ann, bob, wait } = twoFighters({ files: FILES });
      ann.type("pl bob");
      bob.type("pl");
      const seats = swapped ? [bob, ann] : [ann, bob];
      return steps.map(([first, second, ms]) => {
        // Passing out on a defence ends the fight at once, so there the order of typing is real.
        for (const { fighter } of seats) fighter.stamina = 100;
        for (const one of [ann, bob]) one.type(one === seats[0] ? first : second);
        wait(ms);
        return seats.map(({ status: { pl, stamina, condition, mode } }) => ({
          pl,
          stamina,
          condition,
          mode,
        }));
      });
    };
    fc.assert(
      fc.property(script, (steps) => {
        expect(play(steps, true)).toEqual(play(steps, false));
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe("the engine", () => {
  it("takes any line, and passes on no control code", () => {
    const word = fc.oneof(
      fc.constantFrom(
        "say",
        "tell",
        "bob",
        "look",
        "help",
        "punch",
        "left",
        "/",
        "__proto__",
        "\x1b[31m",
        "\xff",
      ),
      fc.string({ unit: "binary", maxLength: 12 }),
      fc.string({ unit: "binary-ascii", maxLength: 12 }),
    );
    const lines = fc.array(fc.array(word, { maxLength: 5 }), { maxLength: 15 });
    fc.assert(
      fc.property(word, lines, (name, typed) => {
        const { yard, ann, bob } = twoFighters();
        yard.enter(name);
        for (const words of typed) ann.type(words.join(" "));
        const texts = [...ann.frames, ...bob.frames].flatMap((frame) => frame.lines.map(({ text }) => text));
        expect(texts.join("")).not.toMatch(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u);
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it("names no move", () => {
    const commands = new Set(contentOf().moves.map(({ command }) => command));
    const anyMove = new RegExp(`\\b(${[...commands].join("|")})\\b`, "i");
    const sources = readdirSync(import.meta.dirname, { recursive: true }).filter((name) =>
      /(?<!test)\.ts$/.test(name),
    );
    expect(sources).toContain("exchange.ts");
    expect(
      sources.filter((name) => anyMove.test(readFileSync(join(import.meta.dirname, name), "utf8"))),
    ).toEqual([]);
  });
});
