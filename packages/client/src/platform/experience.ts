/** How new this browser's player is, and so how much help a bout gives. */
import { fieldsOf, type Stored, wasStored } from "./stored.ts";

/** The things that a hint can teach. */
const SKILLS = ["step", "thrust", "sweep", "parry", "riposte", "punish"] as const;
export type Skill = (typeof SKILLS)[number];

/** A hint is given until its skill has been shown this often. */
const TIMES_TO_LEARN = 2;
/** Reach bands are drawn for this many bouts, and hints given for this many at most. */
const BANDED_BOUTS = 3;
export const HINTED_BOUTS = 8;

interface Experience {
  /** Bouts fenced to a result, counted only as far as help is given. */
  bouts: number;
  /** How often each thing has been done right. */
  shown: Partial<Record<Skill, number>>;
}

const countOf = (found: unknown): number => (Number.isSafeInteger(found) ? Math.max(0, Number(found)) : 0);

/** Its getters follow changes, when a component reads them. */
export class ExperienceStore {
  private readonly saved;

  /** Build it before the page can make an identity: one that is there already belongs to a returning player. */
  constructor(stored: Stored) {
    this.saved = stored<Experience>("experience", 1, (found) => {
      const { bouts, shown } = fieldsOf(found);
      const counts = fieldsOf(shown);
      return {
        bouts: countOf(bouts),
        shown: Object.fromEntries(SKILLS.map((skill) => [skill, countOf(counts[skill])])),
      };
    });
    if (wasStored("experience")) return;
    const isReturning = wasStored("identity") || wasStored("progress");
    this.saved.value = { bouts: isReturning ? HINTED_BOUTS : 0, shown: {} };
  }

  get hasFenced(): boolean {
    return this.saved.value.bouts > 0;
  }

  get needsBands(): boolean {
    return this.saved.value.bouts < BANDED_BOUTS;
  }

  get needsHelp(): boolean {
    return this.needsBands || SKILLS.some((skill) => this.needsHint(skill));
  }

  needsHint(skill: Skill): boolean {
    const { bouts, shown } = this.saved.value;
    return bouts < HINTED_BOUTS && (shown[skill] ?? 0) < TIMES_TO_LEARN;
  }

  noteSkill(skill: Skill): void {
    if (!this.needsHint(skill)) return;
    const { bouts, shown } = this.saved.peek();
    this.saved.value = { bouts, shown: { ...shown, [skill]: (shown[skill] ?? 0) + 1 } };
  }

  noteBout(): void {
    const kept = this.saved.peek();
    if (kept.bouts < HINTED_BOUTS) this.saved.value = { ...kept, bouts: kept.bouts + 1 };
  }

  /** The player wants no more help. */
  dismiss(): void {
    this.saved.value = { ...this.saved.peek(), bouts: HINTED_BOUTS };
  }
}
