import { FencerAI, type NeighbourKey } from "@hedgerow/shared/bots";
import { type ActionName, type Move, TICK_MS } from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { createFigure, type Figure } from "../../packages/client/src/bout/render/art/figures/figure.ts";
import { LocalSession } from "../../packages/client/src/session/local-session.ts";
import type { BoutView } from "../../packages/client/src/session/session.ts";

/** A few ticks of a real match, so that the sheet shows what the rules and the figures really do together. */
export interface Scene {
  title: string;
  gap: number;
  /** The tick that is pictured, counted from the allez. */
  at: number;
  /** Commits, by tick. */
  player?: Record<number, ActionName>;
  rival?: Record<number, ActionName>;
  move?: Move;
  line?: number;
  /** Two neighbours fence in earnest, with this seed, in place of the commits. */
  seed?: number;
  /** Begin with the salute. */
  salute?: boolean;
  /** Begin with the riposte window open. */
  riposte?: boolean;
}

export interface Take {
  view: BoutView;
  figures: readonly Figure[];
  /** Plays on to a tick of the scene. */
  playTo(tick: number): void;
}

export function stage(scene: Scene, cast: readonly (NeighbourKey | null)[]): Take {
  const match = new DuelMatch(scene.seed ? { neighbour: "ashcombe", seed: scene.seed } : {});
  const mind =
    scene.seed &&
    new FencerAI({ seat: "player", neighbour: "wickham", seed: scene.seed, tuning: match.tuning });
  while (!scene.salute && match.state !== "fence") match.step();
  match.line = scene.line ?? 0;
  match.player.x = match.line - scene.gap / 2;
  match.rival.x = match.line + scene.gap / 2;
  if (scene.riposte) match.player.openRiposte();
  let tick = 0;
  match.seat("player", mind || { next: () => ({ move: scene.move ?? 0, commit: scene.player?.[tick] }) });
  if (!mind) match.seat("rival", { next: () => ({ move: 0, commit: scene.rival?.[tick] }) });
  const session = new LocalSession({ match });
  const { view } = session;
  view.player.neighbour = cast[0] ?? null;
  view.rival.neighbour = cast[1] ?? null;
  const figures = [createFigure("rival"), createFigure("player")];
  const show = () => {
    // A hair under the next tick, where the view has caught up with the match.
    session.advance(tick === 0 ? 0 : (tick + 0.999) * TICK_MS);
    for (const figure of figures) figure.update(view, false);
  };
  show();
  return {
    view,
    figures,
    playTo(last) {
      while (tick < last) {
        tick++;
        show();
      }
    },
  };
}

const attack = (name: ActionName, windup: number, reach: number, nearest: number): Scene[] => [
  { title: `${name}: first tick`, gap: 4, at: 1, player: { 1: name } },
  { title: `${name}: wound up`, gap: 4, at: Math.round(windup * 0.55), player: { 1: name } },
  { title: `${name}: on its way`, gap: 4.6, at: windup - 1, player: { 1: name } },
  { title: `${name}: full reach, just short`, gap: reach + 0.22, at: windup + 1, player: { 1: name } },
  { title: `${name}: touch at full reach`, gap: reach - 0.01, at: windup + 3, player: { 1: name } },
  { title: `${name}: touch at the nearest measure`, gap: nearest, at: windup + 3, player: { 1: name } },
];

const PARRIED = { gap: 2.5, player: { 1: "thrust" }, rival: { 6: "parry" } } as const;
const LAST = { gap: 2.4, line: 7.9, player: { 1: "thrust" } } as const;

export const SCENES: Scene[] = [
  { title: "salute", gap: 3.6, at: 18, salute: true },
  { title: "salute: flourish", gap: 3.6, at: 34, salute: true },
  { title: "on guard", gap: 3.2, at: 10 },
  { title: "advance", gap: 4, at: 18, move: 1 },
  { title: "retreat", gap: 2.8, at: 18, move: -1 },
  { title: "toe to toe", gap: 1, at: 10 },
  ...attack("thrust", 13, 2.8, 1.6),
  ...attack("sweep", 20, 2.31, 1),
  ...attack("lunge", 18, 3.93, 1.8),
  { title: "parry: first tick", gap: 3.2, at: 1, player: { 1: "parry" } },
  { title: "steel", ...PARRIED, at: 15 },
  { title: "parried, and the riposte window", ...PARRIED, at: 28 },
  { title: "riposte: full reach", gap: 3.4, at: 9, riposte: true, player: { 1: "thrust" } },
  { title: "riposte: lunge", gap: 4.2, at: 14, riposte: true, player: { 1: "lunge" } },
  { title: "clash", gap: 2.8, at: 16, player: { 1: "thrust" }, rival: { 1: "thrust" } },
  { title: "short", gap: 3.4, at: 34, player: { 1: "thrust" } },
  { title: "crowded: the blow", gap: 1.2, at: 16, player: { 1: "thrust" } },
  { title: "crowded", gap: 1.3, at: 34, player: { 1: "thrust" } },
  { title: "a parry that met nothing", gap: 3, at: 36, player: { 1: "parry" } },
  { title: "recovering", gap: 3.4, at: 53, player: { 1: "thrust" } },
  { title: "stagger", gap: 2.4, at: 34, player: { 1: "thrust" } },
  { title: "dazed", gap: 2.2, at: 52, player: { 1: "thrust" } },
  { title: "the last touch", ...LAST, at: 26 },
  { title: "the fall", ...LAST, at: 60 },
  { title: "victory and defeat", ...LAST, at: 130 },
  { title: "defeat and victory", gap: 2.4, line: -7.9, rival: { 1: "thrust" }, at: 190 },
  { title: "a sweep beats a parry", gap: 2.1, at: 22, player: { 1: "sweep" }, rival: { 10: "parry" } },
];
