import type { Run, Spell } from "@hedgerow/shared/coach";

export const SPELL_NAMES: Record<Spell, string> = {
  windup: "Windup",
  strike: "Blade",
  cover: "Parry",
  debt: "Debt",
  recover: "Recovery",
  window: "Riposte",
  touched: "Touched",
};

export const METER = {
  title: "Frame meter",
  you: "You",
  advantage: "Advantage in ticks",
  unit: "60 ticks to a second",
  row: (name: string, runs: Run[]) =>
    `${name}: ${runs.map(({ spell, ticks }) => `${SPELL_NAMES[spell]} ${ticks}`).join(", ") || "on guard"}`,
  signed: (ticks: number | null) =>
    ticks === null ? "·" : `${["−", "±", "+"][Math.sign(ticks) + 1]}${Math.abs(ticks)}`,
};
