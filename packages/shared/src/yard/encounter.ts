import { type Exchange, type Fighter, FULL_PL, hindrance, modeOf } from "./fighter.ts";
import type { Ground, Refusal } from "./ground.ts";
import type { Farewell } from "./protocol.ts";
import { listed } from "./text.ts";

/** Two fighters who throw nothing for this long are parted, so that nobody can be held in a fight. */
const LULL_MS = 30_000;
const OUT_MS = 4000;
/** Whoever runs is left alone for at least this long, hurt or not. */
const GRACE_MS = 3000;
const RECOVERY_PER_SECOND = 10;

/** Makes foes of two fighters, if they are not, and notes that a blow has passed between them. */
export function engage(ground: Ground, attacker: Fighter, defender: Fighter): void {
  attacker.target = defender;
  attacker.safeUntil = 0;
  const known = attacker.foes.get(defender);
  if (known) {
    known.lastBlowAt = ground.now;
    return;
  }

  const pair = { lastBlowAt: ground.now };
  attacker.foes.set(defender, pair);
  defender.foes.set(attacker, pair);
  defender.target ??= attacker;
  for (const fighter of [attacker, defender]) {
    if (modeOf(fighter) !== "combat") fighter.modes.push("combat");
    fighter.restId = 0;
  }
  ground.tell(attacker, "heading", `You square up to ${defender.name}.`);
  ground.tell(defender, "heading", `${attacker.name} comes for you!`);
  ground.tellOthers(attacker, defender, `${attacker.name} goes for ${defender.name}.`);
  ground.announce(`${attacker.name} goes for ${defender.name}.`);

  const watchForLull = () => {
    if (attacker.foes.get(defender) !== pair) return;
    const leftMs = pair.lastBlowAt + LULL_MS - ground.now;
    if (leftMs > 0) return ground.after(leftMs, watchForLull);
    ground.tell(attacker, "verdict", `You and ${defender.name} lower your fists.`);
    ground.tell(defender, "verdict", `You and ${attacker.name} lower your fists.`);
    part(ground, attacker, defender);
  };
  ground.after(LULL_MS, watchForLull);
}

/** Returns an exchange to IDLE. */
export function closeExchange(ground: Ground, exchange: Exchange): void {
  const { attacker, defender } = exchange;
  attacker.swing = undefined;
  defender.incoming = defender.incoming.filter((other) => other !== exchange);
  ground.changed(attacker);
  ground.changed(defender);
}

/** The only way out of a fight, so that nothing of it can be left behind. */
function part(ground: Ground, one: Fighter, other: Fighter): void {
  for (const [self, foe] of [
    [one, other],
    [other, one],
  ] as const) {
    if (self.swing?.defender === foe) closeExchange(ground, self.swing);
    if (self.opening?.foe === foe) self.opening = undefined;
    self.foes.delete(foe);
    if (self.target === foe) [self.target] = self.foes.keys();
    if (self.foes.size === 0) {
      self.modes.pop();
      self.guard = self.stun = self.knockdown = undefined;
      rest(ground, self);
    }
    ground.changed(self);
  }
}

function withdraw(ground: Ground, fighter: Fighter): void {
  for (const foe of [...fighter.foes.keys()]) {
    const wasTarget = foe.target === fighter;
    part(ground, fighter, foe);
    if (wasTarget && foe.target) ground.tell(foe, "plain", `You turn to ${foe.target.name}.`);
  }
}

/**
 * Nobody may start on a fighter who is still recovering. Otherwise leaving a fight and starting it
 * again would be a free defence against any blow, and the hurt could be picked on for ever.
 */
function rest(ground: Ground, fighter: Fighter): void {
  const lacking = Math.max(FULL_PL - fighter.pl, fighter.maxStamina - fighter.stamina);
  const restedAt = ground.now + Math.ceil(lacking / RECOVERY_PER_SECOND) * 1000;
  fighter.safeUntil = Math.max(fighter.safeUntil, restedAt);
  const restId = ground.nextId();
  fighter.restId = restId;
  const recover = () => {
    if (fighter.restId !== restId || !ground.has(fighter)) return;
    fighter.pl = Math.min(FULL_PL, fighter.pl + RECOVERY_PER_SECOND);
    fighter.stamina = Math.min(fighter.maxStamina, fighter.stamina + RECOVERY_PER_SECOND);
    ground.changed(fighter);
    if (fighter.pl < FULL_PL || fighter.stamina < fighter.maxStamina) ground.after(1000, recover);
    else ground.tell(fighter, "plain", "You are fully rested.");
  };
  ground.after(1000, recover);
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
export function settle(ground: Ground, fighters: Iterable<Fighter>): void {
  const fallen = [...new Set(fighters)].filter((one) => ground.has(one) && !one.out && isSpent(one));
  if (fallen.length === 0) return;
  const falls = fallen.map((fighter) => {
    const kind = fighter.pl > 0 ? "faint" : ground.settings.lethal ? "died" : "knockout";
    return { fighter, kind, foes: [...fighter.foes.keys()] } as const;
  });

  for (const { fighter, kind, foes } of falls) {
    const news = `${fighter.name} ${FALLS[kind].seen}.`;
    fighter.record.lost++;
    ground.tell(fighter, "verdict", FALLS[kind].own);
    ground.announce(news, fighter);
    for (const foe of foes) {
      const wins = !fallen.includes(foe);
      if (wins) foe.record.won++;
      ground.tell(foe, "verdict", wins ? `${news} You win!` : news);
    }
  }
  for (const { fighter, kind } of falls) {
    withdraw(ground, fighter);
    fighter.out = ground.span(OUT_MS);
    ground.changed(fighter);
    if (kind === "died") remove(ground, fighter, "died");
    else ground.after(OUT_MS, () => comeRound(ground, fighter));
  }
  settle(
    ground,
    falls.flatMap(({ foes }) => foes),
  );
}

function comeRound(ground: Ground, fighter: Fighter): void {
  if (!ground.has(fighter)) return;
  fighter.out = undefined;
  ground.tell(fighter, "plain", "You come round, and pick the straw out of your hair.");
  ground.changed(fighter);
}

export function flee(ground: Ground, fighter: Fighter): Refusal {
  if (modeOf(fighter) !== "combat") return "You are not fighting anybody.";
  const refusal = hindrance(fighter);
  if (refusal) return refusal;

  const foes = [...fighter.foes.keys()];
  const names = foes.map((foe) => foe.name);
  fighter.record.fled++;
  fighter.safeUntil = ground.now + GRACE_MS;
  ground.tell(fighter, "verdict", `You flee from ${listed(names, "and")}, and get behind the water butt.`);
  for (const foe of foes) ground.tell(foe, "verdict", `${fighter.name} flees.`);
  ground.announce(`${fighter.name} flees from ${listed(names, "and")}.`);
  withdraw(ground, fighter);
  settle(ground, [fighter, ...foes]);
  return undefined;
}

function remove(ground: Ground, fighter: Fighter, farewell: Farewell): void {
  ground.fighters.delete(fighter.key);
  ground.post(fighter).farewell = farewell;
}

/** Takes a fighter out of the yard at once, and out of any fight. */
export function depart(ground: Ground, fighter: Fighter, farewell: Farewell): void {
  if (!ground.has(fighter)) return;
  const foes = [...fighter.foes.keys()];
  remove(ground, fighter, farewell);
  ground.announce(`${fighter.name} leaves the yard.`);
  for (const foe of foes)
    ground.tell(foe, "verdict", `${fighter.name} leaves the yard, and the fight with it.`);
  withdraw(ground, fighter);
  settle(ground, foes);
}
