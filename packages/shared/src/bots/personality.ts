import type { Random } from "../duel/random.ts";
import type { Play } from "./plays.ts";
import type { Tuning } from "./tuning.ts";
import { type Mind, QUICKEST_TICKS, type Schooling, type Style, type StyledKey } from "./tuning.ts";

/** Turns one neighbour's skill and style into metres, ticks and odds. `ground` is the line's depth in the foe's garden. */
export class Personality {
  readonly skill: number;
  readonly style: Style;
  readonly mind: Mind;
  readonly schooling: Schooling;
  private readonly lineLimit: number;

  constructor(key: StyledKey, { neighbours, LINE_LIMIT }: Tuning) {
    const { skill, style, mind } = neighbours[key];
    this.skill = skill;
    this.style = style;
    this.mind = mind;
    this.schooling = neighbours.schooling;
    this.lineLimit = LINE_LIMIT;
  }

  restGap(ground: number): number {
    return this.schooling.restGap + this.style.hold - this.schooling.tightenMetres * this.peril(ground);
  }

  /**
   * From 1 to 0. Fencers begin by sizing each other up, the more warily the more ground has changed hands, and
   * quicken as the bout wears on. This is what keeps a lopsided bout from being over in half a minute.
   */
  reserve(ground: number, boutTicks: number): number {
    const { warmingTicks, levelReserve } = this.schooling;
    const worn = Math.min(1, boutTicks / warmingTicks);
    const stakes = Math.min(1, (2 * Math.abs(ground)) / this.lineLimit);
    return (1 - worn * worn) * (levelReserve + (1 - levelReserve) * stakes);
  }

  thinkTicks(ground: number, boutTicks: number, random: Random): number {
    const { thinkTicks, waryThinkTicks } = this.schooling;
    const mean = thinkTicks + (waryThinkTicks - thinkTicks) * this.reserve(ground, boutTicks);
    return mean * this.style.think * this.ease(ground) * random.between(0.4, 1.6);
  }

  patienceTicks(ground: number, random: Random): number {
    return this.schooling.patienceTicks * this.style.patience * this.ease(ground) * random.between(0.8, 1.2);
  }

  reactionTicks(random: Random): number {
    const { reactionTicks, jitterTicks } = this.mind;
    return Math.max(
      QUICKEST_TICKS,
      reactionTicks - jitterTicks + Math.floor(random.next() * (2 * jitterTicks + 1)),
    );
  }

  /** A reaction of `ticks`, to a stroke that makes up `familiarity` of the foe's recent ones. */
  recognitionTicks(ticks: number, familiarity: number): number {
    const sooner = Math.round(this.schooling.familiarTicks * this.style.adapt * familiarity);
    return Math.max(QUICKEST_TICKS, ticks - sooner);
  }

  /** Usually 0. */
  lapseTicks(ground: number, random: Random): number {
    const { lapseChance, lapseTicks } = this.schooling;
    return random.chance(lapseChance * this.clumsiness(ground)) ? lapseTicks * random.between(0.5, 1.5) : 0;
  }

  /** The metres of reach that the bot means to keep in hand, with its error of judgement. */
  margin(ground: number, random: Random): number {
    const { strikeMargin, misjudgeMetres } = this.schooling;
    return strikeMargin + misjudgeMetres * this.clumsiness(ground) * random.between(-1, 1);
  }

  taste(play: Play): number {
    const { style, schooling } = this;
    switch (play) {
      case "thrust":
      case "chase":
        return style.wThrust;
      case "sweep":
        return style.wSweep;
      case "lunge":
        return style.wLunge;
      case "parry":
        return style.wParry;
      case "bait":
        return schooling.wBait;
      case "yield":
        return schooling.wYield;
      case "stand":
        return schooling.wStand;
    }
  }

  /** What multiplies the taste for a play, given how it should fare against the foe's pattern and how it has fared. */
  sway(prospect: number, successRate: number): number {
    const { patternSway, recordSway, naivety } = this.schooling;
    const insight = this.style.adapt * (1 - naivety * (1 - this.skill));
    const lean = insight * (patternSway * prospect + recordSway * successRate);
    // Rises like an exponential over the range that matters, in arithmetic that every engine rounds alike.
    const root = 1 + Math.abs(lean) / 4;
    const factor = root * root * root * root;
    return lean < 0 ? 1 / factor : factor;
  }

  private peril(ground: number): number {
    return (this.style.boundary * Math.max(0, -ground)) / this.lineLimit;
  }

  private ease(ground: number): number {
    return 1 - this.schooling.tightenShare * this.peril(ground);
  }

  private clumsiness(ground: number): number {
    return (1 - this.skill) * this.ease(ground);
  }
}
