import { ACTION_NAMES, type ActionName } from "../duel/terms.ts";
import { FOE_REPLIES, type FoeReply, OPTIONS, type Option } from "./plays.ts";

/** At the stock rate of learning, full trust falls below this after three empty approaches in a row. */
const FEINTER_TRUST = 0.4;

/** What has been learned of the foe in one situation. Everything fades as newer engagements come. */
export class SituationModel {
  readonly options: readonly Option[];
  /** The foe's share of each of `FOE_REPLIES`. They sum to less than 1 while little has been seen. */
  readonly replies = new Float64Array(FOE_REPLIES.length);
  /** How each option has turned out, from -1 to 1. */
  readonly successRates: Float64Array;
  /** The gap from which the foe begins each stroke; 0 until it has been seen. */
  readonly gaps = new Float64Array(ACTION_NAMES.length);

  constructor(options: readonly Option[]) {
    this.options = options;
    this.successRates = new Float64Array(options.length);
  }

  /** From 1, before anything has been seen, towards 0. */
  get ignorance(): number {
    let unknown = 1;
    for (const share of this.replies) unknown -= share;
    return unknown;
  }

  /** The foe walks on into measure more often than it thrusts from its edge. */
  get walksOn(): boolean {
    return this.share("sweep") > this.share("thrust");
  }

  get expectsLunge(): boolean {
    return this.share("lunge") > this.share("thrust") + this.share("wait");
  }

  share(reply: FoeReply): number {
    return this.replies[FOE_REPLIES.indexOf(reply)] ?? 0;
  }

  gapOf(action: ActionName): number {
    return this.gaps[ACTION_NAMES.indexOf(action)] ?? 0;
  }

  /** How an option should fare if the foe goes on as before. */
  prospect({ fares }: Option): number {
    let sum = 0;
    for (let at = 0; at < fares.length; at++) sum += (fares[at] ?? 0) * (this.replies[at] ?? 0);
    return sum;
  }

  noteReply(reply: FoeReply, rate: number): void {
    blend(this.replies, FOE_REPLIES.indexOf(reply), rate);
  }

  /** Weak evidence: it fills in what is not known, and unseats nothing. */
  noteHint(reply: FoeReply, rate: number): void {
    this.replies[FOE_REPLIES.indexOf(reply)] = this.share(reply) + this.ignorance * rate;
  }

  /** Leans to the widest lately seen: an early parry still covers a late stroke, but a late one covers nothing. */
  noteGap(action: ActionName, gap: number, rate: number): void {
    const known = this.gapOf(action);
    this.gaps[ACTION_NAMES.indexOf(action)] = Math.max(gap, known + (gap - known) * rate);
  }

  noteResult(option: number, result: 1 | -1, rate: number): void {
    const { successRates } = this;
    // The others fade too, so that a play which once failed is tried again in the end.
    for (let at = 0; at < successRates.length; at++) {
      const successRate = successRates[at] ?? 0;
      successRates[at] =
        at === option ? successRate + (result - successRate) * rate : successRate * (1 - rate * rate);
    }
  }

  copyFrom(other: SituationModel): void {
    this.replies.set(other.replies);
    this.successRates.set(other.successRates);
    this.gaps.set(other.gaps);
  }
}

function blend(shares: Float64Array, latest: number, rate: number): void {
  for (let at = 0; at < shares.length; at++)
    shares[at] = (shares[at] ?? 0) * (1 - rate) + (at === latest ? rate : 0);
}

/** A neighbour's opinion of one foe, formed only from what has been seen in this bout. */
export class OpponentModel {
  readonly coming = new SituationModel(OPTIONS.coming);
  readonly going = new SituationModel(OPTIONS.going);
  readonly close = new SituationModel(OPTIONS.close);
  /** How far the foe's walking in is expected to go on: little, if its approaches keep coming to nothing. */
  trust = 1;
  /** The gap at which the foe has lately turned back after walking into measure; 0 if never. */
  turnGap = 0;
  private readonly strokes = new Float64Array(ACTION_NAMES.length);

  /** This stroke's share of the foe's recent ones. */
  familiarity(action: ActionName): number {
    return this.strokes[ACTION_NAMES.indexOf(action)] ?? 0;
  }

  /** Most of what the foe throws is a parry, and enough has been seen to say so. */
  get parrier(): boolean {
    return this.familiarity("parry") > 1 / 2;
  }

  /** Most of the foe's approaches have lately come to nothing. */
  get feinter(): boolean {
    return this.trust < FEINTER_TRUST;
  }

  /** An approach has ended: in a stroke or in measure, or in nothing. */
  noteApproach(real: boolean, rate: number): void {
    this.trust += (Number(real) - this.trust) * rate;
  }

  /** How an option should fare. A foe's taste for parrying counts in every situation. */
  prospect(model: SituationModel, option: Option): number {
    const parried = this.parrier
      ? this.familiarity("parry") * (option.fares[FOE_REPLIES.indexOf("parry")] ?? 0)
      : 0;
    return model.prospect(option) + parried + (this.feinter ? this.behindFeints(model, option) : 0);
  }

  /**
   * A run of feints crowds out the memory of the stroke that they prepare, so that stroke is weighed apart.
   * The foe's thrust counts against whatever loses to it, but not for what beats it: the feints are there to draw those.
   * A foe who sweeps turns back out of a thrust's reach but not a lunge's, and is too slow to stop one.
   */
  private behindFeints(model: SituationModel, { play, fares }: Option): number {
    const exposed = this.familiarity("thrust") * Math.min(0, fares[FOE_REPLIES.indexOf("thrust")] ?? 0);
    return exposed + (model === this.going && play === "lunge" ? this.familiarity("sweep") : 0);
  }

  noteStroke(action: ActionName, rate: number): void {
    blend(this.strokes, ACTION_NAMES.indexOf(action), rate);
  }

  copyFrom(other: OpponentModel): void {
    this.coming.copyFrom(other.coming);
    this.going.copyFrom(other.going);
    this.close.copyFrom(other.close);
    this.strokes.set(other.strokes);
    this.trust = other.trust;
    this.turnGap = other.turnGap;
  }
}
