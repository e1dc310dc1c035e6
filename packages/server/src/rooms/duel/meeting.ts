import type { NeighbourKey } from "@hedgerow/shared/ai";
import { otherSeat, type Seat, TICK_MS, type Tuning } from "@hedgerow/shared/duel";
import { presentTick, Referee } from "@hedgerow/shared/netcode";
import type { Company, Ending, Stage, StampedIntent } from "@hedgerow/shared/protocol";
import type { FinishedBout } from "../../storage/keeper.ts";
import { Feed } from "./feed.ts";
import { Guest, type Wire } from "./guest.ts";
import type { DuelOptions } from "./options.ts";
import { Pace } from "./pace.ts";
import { MAX_PAUSES, MAX_SPECTATORS, PATIENCE } from "./patience.ts";
import { Seating } from "./seating.ts";

export interface MeetingOptions {
  tuning: Tuning;
  neighbour: NeighbourKey | null;
  seed: number;
  /** Made for two strangers, and not to be shared by link, so it does not wait for people who have gone. */
  listed?: boolean;
  /** Resolves to the replay's id, or to null if it could not be stored. */
  keep(bout: FinishedBout): Promise<string | null>;
  end(why: Ending): void;
  /** A client disagreed with the server, and asked for a snapshot. */
  resynced?(): void;
}

/** On the beat of the room's own clock. Timed from the last review, one stall would put every room in step for good. */
const REVIEW_EVERY_MS = 200;

/**
 * Everything that happens in a duel room, from the invite through bouts, drops and rematches to its closing.
 * It is handed its time, in milliseconds of the shared clock, and its sockets.
 */
export class Meeting {
  readonly referee: Referee;
  readonly seating: Seating;
  readonly feed: Feed;
  stage: Stage = "waiting";
  countdown = 0;
  replayStatus: Company["replayStatus"] = "";
  replayId = "";
  lastBout = false;
  /** Set when any of the above has changed, or who is there; cleared by whoever shows it. */
  changed = true;
  /** Until then, `tick` has nothing to do. */
  wakeMs = 0;

  readonly options: MeetingOptions;
  private readonly pace: Pace;
  private visited = false;
  private stageMs = 0;
  private reviewedMs = 0;
  private activeMs = 0;
  private attendedMs = 0;
  private bothPresentMs = 0;
  /** Since when somebody has been queueing. */
  private queuedMs: number | null = null;

  constructor(options: MeetingOptions) {
    const { tuning, neighbour, seed } = options;
    this.options = options;
    this.seating = new Seating(neighbour);
    this.referee = new Referee({
      tuning,
      neighbour,
      seed,
      relay: (seat, tick, code) => this.feed.relay(seat, tick, code),
    });
    this.feed = new Feed(this.referee, this.seating);
    this.pace = new Pace(this.referee, this.seating, this.feed);
  }

  get isLive(): boolean {
    return this.stage === "fencing" || this.stage === "paused";
  }

  /** Null if there is no room even to watch. */
  admit(wire: Wire, options: DuelOptions, nowMs: number): Guest | null {
    const { seating } = this;
    let guest = seating.returning(options);
    if (!guest) {
      const wantsSeat = !options.watch && seating.vacancy() !== undefined && seating.queue.length === 0;
      if (!wantsSeat && seating.spectators.length >= MAX_SPECTATORS) return null;
      guest = new Guest(options);
      guest.seenSeq = this.referee.match.fxSeq;
      seating.spectators.push(guest);
      seating.setQueued(guest, wantsSeat);
    }
    guest.key = options.key;
    guest.simulates = options.protocol !== undefined;
    this.visited = true;
    this.reconnect(guest, wire, nowMs);
    return guest;
  }

  reconnect(guest: Guest, wire: Wire, nowMs: number): void {
    const old = guest.wire;
    guest.connect(wire);
    old?.close("replaced");
    this.standStill(guest, nowMs);
    this.regroup(nowMs);
  }

  /** His socket has closed without a goodbye. A fencer's seat is held. */
  drop(guest: Guest, nowMs: number): void {
    guest.wire = null;
    guest.following = false;
    if (guest.seat) this.standStill(guest, nowMs);
    else this.seating.remove(guest);
    this.regroup(nowMs);
  }

  leave(guest: Guest, nowMs: number): void {
    guest.wire = null;
    if (guest.seat && this.isLive) this.forfeit(guest.seat, nowMs);
    this.seating.remove(guest);
    this.regroup(nowMs);
  }

  /** Returns why it was refused, if it was; so do `rematch` and `queue`. */
  intent(guest: Guest, intent: StampedIntent, nowMs: number): string | undefined {
    guest.received++;
    if (!guest.seat) return "Only a fencer can send an intent.";
    if (intent.commit || intent.move !== guest.move) this.activeMs = nowMs;
    guest.move = intent.move;
    if (this.stage !== "fencing")
      return intent.commit && !guest.simulates ? "No bout is being fenced." : undefined;
    const present = presentTick(nowMs);
    if (intent.commit) this.wakeMs = 0;
    const stamp = intent.tick ?? present;
    const tick = this.referee.accept(guest.seat, intent, stamp, present, guest.meter.allowanceTicks);
    if (tick !== intent.tick && guest.following) guest.wire?.send("m", [guest.received, tick]);
    return undefined;
  }

  rematch(guest: Guest, nowMs: number): string | undefined {
    if (!guest.seat) return "Only a fencer can ask for a rematch.";
    if (this.stage !== "result") return "A rematch can only follow a finished bout.";
    if (this.lastBout) return "The server is going down, and starts no more bouts.";
    guest.ready = true;
    this.regroup(nowMs);
    return undefined;
  }

  queue(guest: Guest, wanted: boolean, nowMs: number): string | undefined {
    if (guest.seat) return "Only a spectator can queue.";
    if (this.seating.neighbour) return "A bout with a neighbour has no queue.";
    this.seating.setQueued(guest, wanted);
    this.regroup(nowMs);
    return undefined;
  }

  echo(guest: Guest, nowMs: number): void {
    if (!guest.meter.echoed(nowMs)) return;
    if (guest.silent) {
      guest.silent = false;
      this.regroup(nowMs);
    }
    this.feed.probeIfDue(guest, nowMs);
  }

  /** Lets a bout in progress finish, and then closes. */
  drain(nowMs: number): void {
    this.lastBout = true;
    this.regroup(nowMs);
  }

  tick(nowMs: number): void {
    if (nowMs < this.wakeMs) return;
    const stepMs = this.stage === "fencing" ? this.fence(nowMs) : Number.POSITIVE_INFINITY;
    const beatMs = nowMs - (nowMs % REVIEW_EVERY_MS);
    this.wakeMs = Math.floor(Math.min(stepMs, beatMs + REVIEW_EVERY_MS));
    if (this.reviewedMs < beatMs) this.review(nowMs);
  }

  private fence(nowMs: number): number {
    if (this.pace.isLost(nowMs)) this.resume(nowMs);
    const nextMs = this.pace.keep(nowMs);
    const { winner } = this.referee.match;
    if (winner) {
      this.feed.flush();
      this.finish(winner, nowMs);
    }
    return nextMs;
  }

  private standStill(guest: Guest, nowMs: number): void {
    guest.move = 0;
    const present = presentTick(nowMs);
    if (guest.seat && this.stage === "fencing")
      this.referee.accept(guest.seat, { move: 0 }, present, present, 0);
  }

  private regroup(nowMs: number): void {
    this.wakeMs = 0;
    this.changed = true;
    this.feed.recount();
    if (this.seating.queue.length === 0) this.queuedMs = null;
    else this.queuedMs ??= nowMs;
    this.review(nowMs);
  }

  /** Looks at who is there and at every clock, and moves the meeting on if it is time. */
  private review(nowMs: number): void {
    const { seating } = this;
    const elapsedMs = Math.min(nowMs - this.reviewedMs, PATIENCE.silence);
    this.reviewedMs = nowMs;
    this.feed.review(nowMs);
    const silenceMs = seating.neighbour ? PATIENCE.soloSilence : PATIENCE.silence;
    let absent: Guest | undefined;
    for (const guest of seating.fencers()) {
      if (guest.present && guest.meter.silenceMs(nowMs) > silenceMs) {
        guest.silent = true;
        this.changed = true;
      }
      if (guest.wire) this.attendedMs = nowMs;
      if (guest.present) continue;
      if (this.isLive) guest.awayMs += elapsedMs;
      if (!absent || guest.awayMs > absent.awayMs) absent = guest;
    }
    if (seating.spectators.length > 0) this.attendedMs = nowMs;
    if (!absent) this.bothPresentMs = nowMs;

    if (!this.isLive) this.reviewInterval(nowMs);
    else if (absent) this.reviewAbsence(absent, nowMs);
    else if (this.stage === "paused") this.resume(nowMs);
    else this.reviewIdleness(nowMs);
  }

  private reviewAbsence(absent: Guest, nowMs: number): void {
    if (absent.seat && absent.awayMs >= PATIENCE.away) {
      this.forfeit(absent.seat, nowMs);
      return;
    }
    const goneMs = nowMs - this.bothPresentMs;
    const settled = goneMs >= PATIENCE.calm || (goneMs >= PATIENCE.beforePause && this.referee.isCalm());
    if (this.stage === "fencing" && settled && (absent.pauses < MAX_PAUSES || this.seating.neighbour)) {
      absent.pauses++;
      this.enter("paused", nowMs);
      this.feed.restate();
    }
    if (settled || this.stage === "paused") this.countDown(PATIENCE.away - absent.awayMs);
  }

  private reviewIdleness(nowMs: number): void {
    // A neighbour sees to it that a solo bout ends.
    const idleMs = this.seating.neighbour ? 0 : nowMs - this.activeMs;
    const leftMs = Math.min(PATIENCE.idle - idleMs, PATIENCE.bout - this.referee.match.tick * TICK_MS);
    if (leftMs <= 0) this.options.end("idle");
    else this.countDown(leftMs <= PATIENCE.idle - PATIENCE.idleWarning ? leftMs : 0);
  }

  /** Before the first bout, or between two. */
  private reviewInterval(nowMs: number): void {
    const { seating } = this;
    const waitedMs = nowMs - this.stageMs;
    const challengedMs = Math.min(waitedMs, nowMs - (this.queuedMs ?? nowMs));
    const { winner } = this.referee.match;
    const ending = this.reasonToClose(waitedMs, nowMs);
    if (ending) {
      if (this.replayStatus !== "saving") this.options.end(ending);
    } else if (!winner) {
      const absent =
        challengedMs >= PATIENCE.away ? seating.fencers().find((guest) => !guest.wire) : undefined;
      const seat = seating.vacancy() ?? absent?.seat;
      if (seat && seating.queue.length > 0) this.promote(seat);
      if (seating.isComplete()) this.begin(nowMs);
    } else if (seating.queue.length === 0) {
      if (seating.isComplete() && seating.fencers().every((guest) => guest.ready)) this.begin(nowMs);
    } else {
      const seat = seating.seatToGiveUp(winner);
      const stays = seating[otherSeat(seat)];
      if (challengedMs < (stays?.ready ? PATIENCE.beforeChallenger : PATIENCE.challenger)) return;
      if (stays && !stays.present) seating.unseat(stays);
      this.promote(seat);
      for (const guest of seating.fencers()) guest.ready = true;
      if (seating.isComplete()) this.begin(nowMs);
    }
  }

  private reasonToClose(waitedMs: number, nowMs: number): Ending | null {
    if (this.lastBout) return "shutdown";
    if (!this.visited) return waitedMs >= PATIENCE.neverJoined ? "idle" : null;
    const { player, rival, spectators } = this.seating;
    if (!player && !rival && spectators.length === 0) return "idle";
    const isInvite = this.stage === "waiting";
    const isDeserted = nowMs - this.attendedMs >= PATIENCE.deserted && (!isInvite || this.options.listed);
    return isDeserted || waitedMs >= (isInvite ? PATIENCE.invite : PATIENCE.rematch) ? "idle" : null;
  }

  private promote(seat: Seat): void {
    this.seating.promote(seat);
    if (this.seating.queue.length === 0) this.queuedMs = null;
    this.changed = true;
    if (this.stage === "waiting") this.nameFencers();
    this.feed.restate();
  }

  private nameFencers(): void {
    this.feed.names = { player: this.seating.player?.name ?? "", rival: this.seating.rival?.name ?? "" };
  }

  private begin(nowMs: number): void {
    for (const guest of this.seating.fencers()) {
      guest.ready = false;
      guest.awayMs = 0;
      guest.pauses = 0;
    }
    this.replayStatus = "";
    this.replayId = "";
    this.feed.bout++;
    this.nameFencers();
    this.referee.begin(presentTick(nowMs));
    this.start(nowMs);
  }

  private resume(nowMs: number): void {
    this.referee.resume(presentTick(nowMs));
    this.start(nowMs);
  }

  private start(nowMs: number): void {
    this.activeMs = nowMs;
    this.enter("fencing", nowMs);
    // A direction is held until the next intent, across a pause or a rematch too.
    const present = presentTick(nowMs);
    for (const { seat, move } of this.seating.fencers())
      if (seat) this.referee.accept(seat, { move }, present, present, 0);
    this.feed.restate();
  }

  private forfeit(loser: Seat, nowMs: number): void {
    this.referee.forfeit(loser);
    this.finish(otherSeat(loser), nowMs);
    this.feed.restate();
  }

  private finish(winner: Seat, nowMs: number): void {
    const { referee, seating, feed } = this;
    const { bout } = feed;
    seating.credit(winner);
    this.enter("result", nowMs);
    this.replayStatus = "saving";
    const entrant = (seat: Seat) => ({
      name: feed.names[seat],
      identity: seating[seat]?.identity,
      neighbour: seat === "rival" ? seating.neighbour : null,
    });
    const seats = { player: entrant("player"), rival: entrant("rival") };
    const touches = { player: referee.match.playerTouches, rival: referee.match.rivalTouches };
    void this.options.keep({ record: referee.record(), seats, winner, touches }).then((id) => {
      if (bout !== feed.bout) return;
      this.replayStatus = id ? "kept" : "lost";
      this.replayId = id ?? "";
      this.changed = true;
    });
  }

  private enter(stage: Stage, nowMs: number): void {
    this.stage = stage;
    this.stageMs = nowMs;
    this.wakeMs = 0;
    this.feed.running = stage === "fencing";
    this.countdown = 0;
    this.changed = true;
  }

  private countDown(leftMs: number): void {
    const seconds = Math.ceil(leftMs / 1000);
    if (seconds !== this.countdown) this.changed = true;
    this.countdown = seconds;
  }
}
