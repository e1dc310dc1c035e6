import { listAnd } from "../text/index.ts";
import { type Exchange, type Fighter, FULL_PL, hindrance, modeOf } from "./fighter.ts";
import type { Farewell } from "./protocol.ts";
import type { CommandError, World } from "./world.ts";

/** Two fighters who throw nothing for this long are parted, so that nobody can be held in a fight. */
const LULL_MS = 30_000;
const OUT_MS = 4000;
/** Whoever runs is left alone for at least this long, hurt or not. */
const GRACE_MS = 3000;
const RECOVERY_PER_SECOND = 10;

/** Makes foes of two fighters, if they are not, and notes that a blow has passed between them. */
export function engage(world: World, attacker: Fighter, defender: Fighter): void {
  attacker.target = defender;
  attacker.safeUntil = 0;
  const known = attacker.foes.get(defender);
  if (known) {
    known.lastBlowAt = world.now;
    return;
  }

  const pair = { lastBlowAt: world.now };
  attacker.foes.set(defender, pair);
  defender.foes.set(attacker, pair);
  defender.target ??= attacker;
  for (const fighter of [attacker, defender]) {
    if (modeOf(fighter) !== "combat") fighter.modes.push("combat");
    fighter.restId = 0;
  }
  world.tell(attacker, "heading", `You square up to ${defender.name}.`);
  world.tell(defender, "heading", `${attacker.name} comes for you!`);
  world.tellOthers(attacker, defender, `${attacker.name} goes for ${defender.name}.`);
  world.announce(`${attacker.name} goes for ${defender.name}.`);

  const watchForLull = () => {
    if (attacker.foes.get(defender) !== pair) return;
    const leftMs = pair.lastBlowAt + LULL_MS - world.now;
    if (leftMs > 0) return world.after(leftMs, watchForLull);
    world.tell(attacker, "verdict", `You and ${defender.name} lower your fists.`);
    world.tell(defender, "verdict", `You and ${attacker.name} lower your fists.`);
    part(world, attacker, defender);
  };
  world.after(LULL_MS, watchForLull);
}

/** Returns an exchange to IDLE. */
export function closeExchange(world: World, exchange: Exchange): void {
  const { attacker, defender } = exchange;
  attacker.swing = undefined;
  defender.incoming = defender.incoming.filter((other) => other !== exchange);
  world.changed(attacker);
  world.changed(defender);
}

/** The only way out of a fight, so that nothing of it can be left behind. */
function part(world: World, one: Fighter, other: Fighter): void {
  for (const [self, foe] of [
    [one, other],
    [other, one],
  ] as const) {
    if (self.swing?.defender === foe) closeExchange(world, self.swing);
    if (self.opening?.foe === foe) self.opening = undefined;
    self.foes.delete(foe);
    if (self.target === foe) [self.target] = self.foes.keys();
    if (self.foes.size === 0) {
      self.modes.pop();
      self.guard = self.stun = self.knockdown = undefined;
      rest(world, self);
    }
    world.changed(self);
  }
}

function withdraw(world: World, fighter: Fighter): void {
  for (const foe of [...fighter.foes.keys()]) {
    const wasTarget = foe.target === fighter;
    part(world, fighter, foe);
    if (wasTarget && foe.target) world.tell(foe, "plain", `You turn to ${foe.target.name}.`);
  }
}

/**
 * Nobody may start on a fighter who is still recovering. Otherwise leaving a fight and starting it
 * again would be a free defence against any blow, and the hurt could be picked on for ever.
 */
function rest(world: World, fighter: Fighter): void {
  const lacking = Math.max(FULL_PL - fighter.pl, fighter.maxStamina - fighter.stamina);
  const restedAt = world.now + Math.ceil(lacking / RECOVERY_PER_SECOND) * 1000;
  fighter.safeUntil = Math.max(fighter.safeUntil, restedAt);
  const restId = world.nextId();
  fighter.restId = restId;
  const recover = () => {
    if (fighter.restId !== restId || !world.has(fighter)) return;
    fighter.pl = Math.min(FULL_PL, fighter.pl + RECOVERY_PER_SECOND);
    fighter.stamina = Math.min(fighter.maxStamina, fighter.stamina + RECOVERY_PER_SECOND);
    world.changed(fighter);
    if (fighter.pl < FULL_PL || fighter.stamina < fighter.maxStamina) world.after(1000, recover);
    else world.tell(fighter, "plain", "You are fully rested.");
  };
  world.after(1000, recover);
}

/** Out of PL, or out of stamina with no blow left to see through: a last effort still counts. */
const isSpent = (fighter: Fighter) =>
  fighter.pl === 0 || (fighter.stamina === 0 && !fighter.swing && fighter.incoming.length === 0);

const FALLS = {
  died: { own: "Your PL is gone. You are dead.", seen: "is dead" },
  knockout: { own: "Your PL is gone. You are knocked out.", seen: "is knocked out" },
  faint: { own: "Your stamina is gone. You pass out.", seen: "passes out" },
};

/**
 * Fells whoever among these is spent. They fall together, so the order of the list decides nothing.
 * A fall takes blows out of the air, which may leave a foe spent in turn.
 */
export function settle(world: World, fighters: Iterable<Fighter>): void {
  const fallen = [...new Set(fighters)].filter((one) => world.has(one) && !one.out && isSpent(one));
  if (fallen.length === 0) return;
  const falls = fallen.map((fighter) => {
    const kind = fighter.pl > 0 ? "faint" : world.settings.lethal ? "died" : "knockout";
    return { fighter, kind, foes: [...fighter.foes.keys()] } as const;
  });

  for (const { fighter, kind, foes } of falls) {
    const news = `${fighter.name} ${FALLS[kind].seen}.`;
    fighter.tally.lost++;
    world.tell(fighter, "verdict", FALLS[kind].own);
    world.announce(news, fighter);
    for (const foe of foes) {
      const wins = !fallen.includes(foe);
      if (wins) foe.tally.won++;
      world.tell(foe, "verdict", wins ? `${news} You win!` : news);
    }
  }
  for (const { fighter, kind } of falls) {
    withdraw(world, fighter);
    fighter.out = world.span(OUT_MS);
    world.changed(fighter);
    if (kind === "died") remove(world, fighter, "died");
    else world.after(OUT_MS, () => comeRound(world, fighter));
  }
  settle(
    world,
    falls.flatMap(({ foes }) => foes),
  );
}

function comeRound(world: World, fighter: Fighter): void {
  if (!world.has(fighter)) return;
  fighter.out = undefined;
  world.tell(fighter, "plain", "You come round, and pick the straw out of your hair.");
  world.changed(fighter);
}

export function flee(world: World, fighter: Fighter): CommandError {
  if (modeOf(fighter) !== "combat") return "You are not fighting anybody.";
  const refusal = hindrance(fighter);
  if (refusal) return refusal;

  const foes = [...fighter.foes.keys()];
  const names = foes.map((foe) => foe.name);
  fighter.tally.fled++;
  fighter.safeUntil = world.now + GRACE_MS;
  world.tell(fighter, "verdict", `You flee from ${listAnd(names)}, and get behind the water butt.`);
  for (const foe of foes) world.tell(foe, "verdict", `${fighter.name} flees.`);
  world.announce(`${fighter.name} flees from ${listAnd(names)}.`);
  withdraw(world, fighter);
  settle(world, [fighter, ...foes]);
  return undefined;
}

function remove(world: World, fighter: Fighter, farewell: Farewell): void {
  world.fighters.delete(fighter.key);
  fighter.visitor.leftAt = world.now;
  world.frameFor(fighter).farewell = farewell;
}

/** Takes a fighter out of the yard at once, and out of any fight. */
export function depart(world: World, fighter: Fighter, farewell: Farewell): void {
  if (!world.has(fighter)) return;
  const foes = [...fighter.foes.keys()];
  remove(world, fighter, farewell);
  world.announce(`${fighter.name} leaves the yard.`);
  for (const foe of foes)
    world.tell(foe, "verdict", `${fighter.name} leaves the yard, and the fight with it.`);
  withdraw(world, fighter);
  settle(world, foes);
}
