import { neighbourOf } from "@hedgerow/shared/bots";
import { type Intent, type Move, TICK_MS } from "@hedgerow/shared/duel";
import { SharedClock } from "@hedgerow/shared/netcode";
import type { ClientMessages, DuelRoomState, FeedMessages, Send, Snapshot } from "@hedgerow/shared/protocol";
import { CueFilter } from "./cues.ts";
import { PredictedBout, type SentIntent } from "./predicted-bout.ts";
import type { BoutEvent, Session } from "./session.ts";
import { blankView, callOf, nextCut } from "./view.ts";
import { WatchedBout } from "./watched-bout.ts";

/** After this long without a frame, as in a hidden tab, what happened meanwhile is shown but not played out. */
const AWAY_MS = 2000;
/** The usual length of a frame is a running mean, which one long frame hardly moves. */
const FRAME_SMOOTHING = 0.1;
const LONG_FRAME_MS = 50;

export type FeedMessage = { [Type in keyof FeedMessages]: [Type, FeedMessages[Type]] }[keyof FeedMessages];

type SchemaMark = Pick<DuelRoomState, "tick" | "fxSeq" | "line" | "state">;

/** A bout in a server's room, fenced or watched, over one socket after another. It is handed messages and the time. */
export class LiveSession implements Session {
  readonly view = blankView();
  clock = new SharedClock();
  /** Corrections are counted for the own fencer only. */
  readonly stats = { allowanceTicks: 0, corrections: 0, lastCorrectionMetres: 0, resyncs: 0 };
  /** The number, in its room, of the bout in `view`. */
  bout = -1;

  private readonly events: BoutEvent[] = [];
  private send: Send<ClientMessages> | null = null;
  private current: PredictedBout | WatchedBout | null = null;
  private mark: SchemaMark | null = null;
  private cues = new CueFilter();
  /** A snapshot has been asked for, and the feed means nothing until it comes. */
  private awaitingSnapshot = true;
  private sent: SentIntent[] = [];
  private sentCount = 0;
  private move: Move = 0;
  private sentMove: Move = 0;
  private lastFrameMs: number | null = null;
  private usualFrameMs = TICK_MS;

  /** By the server's word, which `view` follows on the next frame. */
  get isOver(): boolean {
    return this.current?.confirmed.match.state === "over";
  }

  /** A socket is open. Nothing that was sent on an earlier one is sent again, but a held direction still holds. */
  connect(send: Send<ClientMessages>): void {
    this.send = send;
    this.sent.length = 0;
    this.sentCount = 0;
    this.sentMove = 0;
    this.askForSnapshot();
  }

  /** Call before `connect` if the room may have been opened anew, with another clock and its bouts counted from 0. */
  forgetRoom(): void {
    this.clock = new SharedClock();
    this.bout = -1;
    this.current = null;
    this.mark = null;
  }

  disconnect(): void {
    this.send = null;
    this.awaitingSnapshot = true;
  }

  /** `arrivedMs` is when it came off the wire, if it then waited for a frame to end. Only the clock is set by that. */
  receive([type, payload]: FeedMessage, nowMs: number, arrivedMs = nowMs): void {
    const { current } = this;
    if (type === "snapshot") {
      this.loadSnapshot(payload, nowMs);
      return;
    }
    let agrees = true;
    if (type === "p") {
      const [serverMs, rttMs, allowanceTicks, leadMs, ...confirmation] = payload;
      this.send?.("e", undefined);
      this.clock.probe(serverMs, rttMs, leadMs, arrivedMs);
      this.stats.allowanceTicks = allowanceTicks;
      if (!this.awaitingSnapshot && current instanceof PredictedBout) agrees = current.confirm(confirmation);
      this.input({ move: this.move }, nowMs);
    } else if (this.awaitingSnapshot) {
      return;
    } else if (current instanceof WatchedBout) {
      if (type === "b") agrees = current.batch(payload);
    } else if (current) {
      if (type === "r") current.relayed(...payload);
      else if (type === "m") current.moved(...payload);
      else if (type === "c") agrees = current.confirm(payload);
    }
    if (!agrees || !this.agreesWithSchema()) this.resync();
  }

  /** Call on every patch of the room's schema, which has the last word on the line, the state and `fxSeq`. */
  receiveState({ tick, fxSeq, line, state }: SchemaMark): void {
    this.mark = { tick, fxSeq, line, state };
    if (!this.agreesWithSchema()) this.resync();
  }

  input({ move, commit }: Intent, nowMs: number): void {
    const { current, send, clock } = this;
    this.move = move;
    if (!send || !(current instanceof PredictedBout) || !clock.isSet || (move === this.sentMove && !commit))
      return;
    this.sentMove = move;
    const tick = current.act(++this.sentCount, { move, commit }, clock.read(nowMs));
    send("intent", commit ? { move, commit, tick } : { move, tick });
  }

  advance(nowMs: number): readonly BoutEvent[] {
    const { current } = this;
    const elapsedMs = nowMs - (this.lastFrameMs ?? nowMs);
    const wasAway = elapsedMs > AWAY_MS;
    this.lastFrameMs = nowMs;
    this.usualFrameMs += (Math.min(elapsedMs, LONG_FRAME_MS) - this.usualFrameMs) * FRAME_SMOOTHING;
    if (current instanceof WatchedBout) current.show(nowMs);
    else current?.show(this.clock.isSet ? this.clock.read(nowMs) : 0, this.usualFrameMs);
    const events = this.events.splice(0);
    if (!wasAway) return events;
    this.view.cut = nextCut();
    return this.view.result ? events.filter(({ kind }) => kind === "over").slice(-1) : [];
  }

  /** A patch can be ahead of the feed or behind it, so they are compared only when both speak of the same event. */
  private agreesWithSchema(): boolean {
    const { mark, current } = this;
    if (!mark || !current || this.awaitingSnapshot) return true;
    const { tick, match } = current.confirmed;
    if (tick < mark.tick || match.fxSeq > mark.fxSeq) return true;
    return match.fxSeq === mark.fxSeq && match.line === mark.line && match.state === mark.state;
  }

  private resync(): void {
    this.mark = null;
    this.stats.resyncs++;
    this.askForSnapshot();
  }

  private askForSnapshot(): void {
    this.awaitingSnapshot = true;
    this.send?.("sync", this.current ? { seen: this.current.confirmed.match.fxSeq } : {});
  }

  private loadSnapshot(snapshot: Snapshot, nowMs: number): void {
    const { view, events, stats } = this;
    const { seat, missed, fxSeq, exchanges } = snapshot;
    if (this.current instanceof WatchedBout) this.current.skipTo(0);
    const unseen = Math.min(missed.length, fxSeq - (this.current?.confirmed.match.fxSeq ?? 0));
    events.push(...missed.slice(missed.length - unseen).map((event) => callOf(event, exchanges)));
    if (snapshot.bout !== this.bout) {
      this.bout = snapshot.bout;
      this.cues = new CueFilter();
      view.cut = nextCut();
    }
    view.mySeat = seat;
    view.warmUp = snapshot.warmUp;
    view.player.name = snapshot.names.player;
    view.rival.name = snapshot.names.rival;
    view.rival.neighbour = neighbourOf(snapshot.neighbour);

    this.awaitingSnapshot = false;
    this.sent = this.sent.filter(({ number }) => number > snapshot.received);
    const corrected = (moved: string, metres: number) => {
      if (moved !== seat) return;
      stats.corrections++;
      stats.lastCorrectionMetres = metres;
    };
    this.current = seat
      ? new PredictedBout(seat, snapshot, { view, events, sent: this.sent, cues: this.cues, corrected })
      : new WatchedBout(snapshot, view, events);
    this.input({ move: this.move }, nowMs);
  }
}
