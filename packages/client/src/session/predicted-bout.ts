import {
  encodeIntent,
  type Intent,
  type IntentCode,
  otherSeat,
  SEATS,
  type Seat,
  type Simulation,
  TICK_MS,
} from "@hedgerow/shared/duel";
import { type Follower, Forecast, presentTick } from "@hedgerow/shared/netcode";
import type { Confirmation, Snapshot } from "@hedgerow/shared/protocol";
import type { CueFilter } from "./cues.ts";
import type { BoutEvent, BoutView } from "./session.ts";
import { callOf, type Footing, noteFooting, showFencer, showPoses, showVerdicts } from "./view.ts";

/** An own intent that the server has not yet acknowledged. `number` counts the socket's intents from 1. */
export interface SentIntent {
  number: number;
  tick: number;
  code: IntentCode;
}

/** What a fencer's client keeps from one snapshot to the next. */
export interface SharedWithSession {
  view: BoutView;
  events: BoutEvent[];
  sent: SentIntent[];
  cues: CueFilter;
  /** A message from the server has moved a fencer from where it was drawn. */
  corrected(seat: Seat, metres: number): void;
}

/** A correction loses two thirds of itself in this time. */
const FADE_MS = 70;
/** A fencer who stops has been drawn too far by this much of a walk: 4 cm. */
const MAX_LEAD_MS = TICK_MS;

/** A fencer's side of a live bout, from one snapshot on: the present is predicted, and verdicts are waited for. */
export class PredictedBout {
  private readonly seat: Seat;
  private readonly running: boolean;
  private readonly shared: SharedWithSession;
  private readonly forecast: Forecast;
  private readonly from: Footing = { player: 0, rival: 0 };
  /** How far from its true place each fencer is still drawn. */
  private readonly fade: Footing = { player: 0, rival: 0 };
  private news = false;
  private shownMs = 0;
  private overMs: number | null = null;

  constructor(seat: Seat, snapshot: Snapshot, shared: SharedWithSession) {
    this.seat = seat;
    this.running = snapshot.running;
    this.shared = shared;
    this.forecast = new Forecast(snapshot);
    this.forecast.rewind(shared.sent);
  }

  get confirmed(): Follower {
    return this.forecast.confirmed;
  }

  /** Acts on the intent at once, and returns its stamp. */
  act(number: number, intent: Intent, sharedMs: number): number {
    const { forecast, shared } = this;
    this.reconcile();
    // The clock may be set back, but a stamp never falls behind what is on screen or already sent.
    const tick = Math.max(presentTick(sharedMs), forecast.guess.tick, shared.sent.at(-1)?.tick ?? 0);
    shared.sent.push({ number, tick, code: encodeIntent(this.seat, intent) });
    forecast.rewind(shared.sent);
    this.runTo(tick);
    return tick;
  }

  relayed(tick: number, code: IntentCode): void {
    this.forecast.confirmed.add(tick, code);
    this.news = true;
  }

  moved(received: number, tick: number): void {
    const intent = this.shared.sent.find(({ number }) => number === received);
    if (intent) intent.tick = tick;
    this.acknowledge(received);
  }

  /** False if this client's bout is not the server's. */
  confirm([tick, checksum, received]: Confirmation): boolean {
    const { cues, events } = this.shared;
    this.acknowledge(received);
    const steps = this.forecast.confirmed.confirm(tick, checksum, (match) => [
      ...cues.fresh(match),
      ...match.fxQueue.map((event) => callOf(event, match.exchanges)),
    ]);
    for (const step of steps ?? []) events.push(...step);
    return steps !== null;
  }

  /** A slow screen's picture is older by the time that it is seen, so a walking fencer is drawn that much further on. */
  show(sharedMs: number, frameMs: number): void {
    const { forecast, from, fade } = this;
    const { view } = this.shared;
    const settled = forecast.confirmed.match;
    this.reconcile();
    const present = presentTick(sharedMs);
    this.runTo(present);

    const { match, tick } = forecast.guess;
    noteFooting(from, forecast.before);
    const fraction = tick === present ? sharedMs / TICK_MS - (present - 1) : 0.999;
    showPoses(view, match, from, fraction);
    showVerdicts(view, settled);
    if (forecast.awaitsVerdict) {
      // The blade rests on its mark, and the foe does not stagger until the umpire says so.
      const struck = match.postsDriven > settled.postsDriven && match.lastTouch && otherSeat(match.lastTouch);
      if (struck) showFencer(view[struck], forecast.before[struck], from[struck], 0);
      view.state = forecast.before.state;
      view.stateTicks = forecast.before.stateTicks;
    } else if (settled.state === "over") {
      this.overMs ??= sharedMs - view.stateTicks * TICK_MS;
      view.stateTicks = (sharedMs - this.overMs) / TICK_MS;
    }
    view.paused = !this.running && settled.state !== "over" && settled.tick > 0;

    const left = match.state === "salute" ? 0 : Math.exp(-Math.max(0, sharedMs - this.shownMs) / FADE_MS);
    this.shownMs = sharedMs;
    const leadMs = tick === present && match.state === "fence" ? Math.min(frameMs - TICK_MS, MAX_LEAD_MS) : 0;
    for (const seat of SEATS) {
      const { phase, speed, facing } = view[seat];
      if (leadMs > 0 && phase === "guard") view[seat].x += (speed * facing * leadMs) / 1000;
      view[seat].x += fade[seat] * left;
      fade[seat] *= left;
    }
  }

  private acknowledge(received: number): void {
    const { sent } = this.shared;
    for (let first = sent[0]; first && first.number <= received; first = sent[0]) {
      this.forecast.confirmed.add(first.tick, first.code);
      sent.shift();
    }
    this.news = true;
  }

  private readonly cue = (match: Simulation): void => {
    this.shared.events.push(...this.shared.cues.fresh(match));
  };

  private runTo(tick: number): void {
    if (this.running || this.confirmed.match.state === "over") this.forecast.runTo(tick, this.cue);
  }

  /** Simulates again what was last drawn, with whatever the server has sent since, and turns the difference into a fade. */
  private reconcile(): void {
    if (!this.news) return;
    this.news = false;
    const { guess } = this.forecast;
    const { tick } = guess;
    const drawn = { player: guess.match.player.x, rival: guess.match.rival.x };
    this.forecast.rewind(this.shared.sent);
    this.runTo(tick);
    if (guess.tick > tick || guess.match.state === "salute") return;
    for (const seat of SEATS) {
      const metres = drawn[seat] - guess.match[seat].x;
      if (metres === 0) continue;
      this.fade[seat] += metres;
      this.shared.corrected(seat, Math.abs(metres));
    }
  }
}
