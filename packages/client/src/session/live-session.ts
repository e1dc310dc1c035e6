import type { Intent, Move } from "@hedgerow/shared/duel";
import { SharedClock } from "@hedgerow/shared/netcode";
import type { ClientMessages, FeedMessages, Send, Snapshot } from "@hedgerow/shared/protocol";
import { CueFilter } from "./cues.ts";
import { Seated, type Sent } from "./seated.ts";
import type { BoutEvent, Session } from "./session.ts";
import { blankView, callOf, nextCut } from "./view.ts";
import { Watching } from "./watching.ts";

/** After this long without a frame, as in a hidden tab, what happened meanwhile is shown but not played out. */
const AWAY_MS = 2000;

export type FeedMessage = { [Type in keyof FeedMessages]: [Type, FeedMessages[Type]] }[keyof FeedMessages];

/** A bout in a server's room, fenced or watched, over one socket after another. It is handed messages and the time. */
export class LiveSession implements Session {
  readonly view = blankView();
  readonly clock = new SharedClock();
  /** Corrections are counted for the own fencer only. */
  readonly stats = { allowanceTicks: 0, corrections: 0, lastCorrectionMetres: 0, resyncs: 0 };

  private readonly events: BoutEvent[] = [];
  private send: Send<ClientMessages> | null = null;
  private side: Seated | Watching | null = null;
  private cues = new CueFilter();
  private bout = -1;
  /** A snapshot has been asked for, and the feed means nothing until it comes. */
  private lost = true;
  private sent: Sent[] = [];
  private sentCount = 0;
  private move: Move = 0;
  private sentMove: Move = 0;
  private frameMs: number | null = null;

  /** A socket is open. Nothing that was sent on an earlier one is sent again, but a held direction still holds. */
  connect(send: Send<ClientMessages>): void {
    this.send = send;
    this.sent.length = 0;
    this.sentCount = 0;
    this.sentMove = 0;
    this.askForSnapshot();
  }

  disconnect(): void {
    this.send = null;
    this.lost = true;
  }

  hear([type, payload]: FeedMessage, nowMs: number): void {
    const { side } = this;
    if (type === "snapshot") {
      this.restate(payload, nowMs);
      return;
    }
    let agrees = true;
    if (type === "p") {
      const [serverMs, rttMs, allowanceTicks, leadMs, ...confirmation] = payload;
      this.send?.("e", undefined);
      this.clock.probe(serverMs, rttMs, leadMs, nowMs);
      this.stats.allowanceTicks = allowanceTicks;
      if (!this.lost && side instanceof Seated) agrees = side.confirm(confirmation);
      this.input({ move: this.move }, nowMs);
    } else if (this.lost) {
      return;
    } else if (side instanceof Watching) {
      if (type === "b") agrees = side.batch(payload);
    } else if (side) {
      if (type === "r") side.relayed(...payload);
      else if (type === "m") side.moved(...payload);
      else if (type === "c") agrees = side.confirm(payload);
    }
    if (agrees) return;
    this.stats.resyncs++;
    this.askForSnapshot();
  }

  input({ move, commit }: Intent, nowMs: number): void {
    const { side, send, clock } = this;
    this.move = move;
    if (!send || !(side instanceof Seated) || !clock.isSet || (move === this.sentMove && !commit)) return;
    this.sentMove = move;
    const tick = side.act(++this.sentCount, { move, commit }, clock.read(nowMs));
    send("intent", commit ? { move, commit, tick } : { move, tick });
  }

  advance(nowMs: number): readonly BoutEvent[] {
    const { side } = this;
    if (side instanceof Watching) side.show(nowMs);
    else side?.show(this.clock.isSet ? this.clock.read(nowMs) : 0);
    const wasAway = nowMs - (this.frameMs ?? nowMs) > AWAY_MS;
    this.frameMs = nowMs;
    const events = this.events.splice(0);
    if (!wasAway) return events;
    this.view.cut = nextCut();
    return this.view.winner ? events.filter(({ kind }) => kind === "over").slice(-1) : [];
  }

  private askForSnapshot(): void {
    this.lost = true;
    this.send?.("sync", this.side ? { seen: this.side.fxSeq } : {});
  }

  private restate(snapshot: Snapshot, nowMs: number): void {
    const { view, events, stats } = this;
    const { seat, missed, fxSeq, exchanges } = snapshot;
    if (this.side instanceof Watching) this.side.skipTo(0);
    const unseen = Math.min(missed.length, fxSeq - (this.side?.fxSeq ?? 0));
    events.push(...missed.slice(missed.length - unseen).map((event) => callOf(event, exchanges)));
    if (snapshot.bout !== this.bout) {
      this.bout = snapshot.bout;
      this.cues = new CueFilter();
      view.cut = nextCut();
    }
    view.mySeat = seat;
    view.player.name = snapshot.names.player;
    view.rival.name = snapshot.names.rival;
    view.rival.neighbour = snapshot.neighbour;

    this.lost = false;
    this.sent = this.sent.filter(({ number }) => number > snapshot.received);
    const corrected = (moved: string, metres: number) => {
      if (moved !== seat) return;
      stats.corrections++;
      stats.lastCorrectionMetres = metres;
    };
    this.side = seat
      ? new Seated(seat, snapshot, { view, events, sent: this.sent, cues: this.cues, corrected })
      : new Watching(snapshot, view, events);
    this.input({ move: this.move }, nowMs);
  }
}
