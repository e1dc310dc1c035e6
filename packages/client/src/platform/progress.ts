/** What the lane remembers of this browser's fencer. The front page reads it, so it imports no rules. */
import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { DrillKey } from "@hedgerow/shared/coach";
import { fieldsOf, stored } from "./stored.ts";

export interface Progress {
  /** Bouts won against each neighbour; absent until the first. */
  wins: Partial<Record<NeighbourKey, number>>;
  lessonDone: boolean;
  /** The best score of each drill; absent until the first point. */
  best: Partial<Record<DrillKey, number>>;
}

const countsOf = (found: unknown) =>
  Object.fromEntries(
    Object.entries(fieldsOf(found)).filter(([, count]) => Number.isSafeInteger(count) && Number(count) >= 0),
  );

export const progress = stored<Progress>("progress", 1, (found) => {
  const { wins, lessonDone, best } = fieldsOf(found);
  return { wins: countsOf(wins), lessonDone: lessonDone === true, best: countsOf(best) };
});

/** A component that calls this follows changes. */
export const hasBeaten = (neighbour: NeighbourKey): boolean => (progress.value.wins[neighbour] ?? 0) > 0;

/** Call once for each bout against a neighbour. True if it was the first win against that one. */
export function noteBout(neighbour: NeighbourKey, won: boolean): boolean {
  if (!won) return false;
  const kept = progress.peek();
  const before = kept.wins[neighbour] ?? 0;
  progress.value = { ...kept, wins: { ...kept.wins, [neighbour]: before + 1 } };
  return before === 0;
}

export function noteLesson(): void {
  progress.value = { ...progress.peek(), lessonDone: true };
}

export function noteDrill(drill: DrillKey, score: number): void {
  const kept = progress.peek();
  if (score > (kept.best[drill] ?? 0)) progress.value = { ...kept, best: { ...kept.best, [drill]: score } };
}
