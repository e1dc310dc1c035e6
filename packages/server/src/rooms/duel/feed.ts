import { type IntentCode, positionOf, type Seat } from "@hedgerow/shared/duel";
import type { Referee } from "@hedgerow/shared/netcode";
import type { Confirmation } from "@hedgerow/shared/protocol";
import type { Guest } from "./guest.ts";
import type { Seating } from "./seating.ts";

/** Each spectator gets a batch this often. Their turns are spread over these ticks, so no relay waits behind them all. */
const BATCH_TICKS = 12;
/** A snapshot is large, so a client that asks again this soon has to wait. */
const ASK_EVERY_MS = 1000;

/** Tells each guest about the bout, in the form that suits his client, with as few writes as will do. */
export class Feed {
  /** The bout that snapshots describe. The names are those that it began with. */
  bout = 0;
  names: Record<Seat, string> = { player: "", rival: "" };
  running = false;
  /** Guests whose clients do not simulate. */
  plain: Guest[] = [];

  private readonly referee: Referee;
  private readonly seating: Seating;
  /** Guests who are waiting for a snapshot. */
  private readonly asking = new Set<Guest>();

  constructor(referee: Referee, seating: Seating) {
    this.referee = referee;
    this.seating = seating;
  }

  /** Call when somebody has come or gone. One who has come back is told what he missed. */
  recount(): void {
    this.plain = this.seating.everyone().filter((guest) => guest.wire && !guest.simulates);
    this.tellPlain();
  }

  /** A fencer's own client already has his intent. */
  relay(seat: Seat, tick: number, code: IntentCode): void {
    const foe = seat === "player" ? this.seating.rival : this.seating.player;
    if (foe?.following) foe.wire?.send("r", [tick, code]);
  }

  /** He gets nothing more until his snapshot, which brings him the events after `seenSeq`. */
  ask(guest: Guest, seenSeq: number | undefined, nowMs: number): void {
    guest.following = false;
    guest.seenSeq = seenSeq ?? guest.seenSeq;
    this.asking.add(guest);
    this.review(nowMs);
  }

  /** Sends the snapshots and probes that are due. */
  review(nowMs: number): void {
    for (const guest of this.asking) {
      if (nowMs - guest.askedMs < ASK_EVERY_MS) continue;
      guest.askedMs = nowMs;
      this.asking.delete(guest);
      if (guest.wire) this.snapshot(guest);
    }
    this.probeIfDue(this.seating.player, nowMs);
    this.probeIfDue(this.seating.rival, nowMs);
  }

  private snapshot(guest: Guest): void {
    const { referee } = this;
    const { match, held } = referee;
    guest.wire?.send("snapshot", {
      bout: this.bout,
      seat: guest.seat,
      names: this.names,
      neighbour: this.seating.neighbour,
      rules: referee.rules,
      running: this.running,
      tick: referee.tick,
      position: positionOf(match),
      moves: [held.player.move, held.rival.move],
      pending: guest.seat ? referee.pending : [],
      received: guest.received,
      exchanges: match.exchanges,
      fxSeq: match.fxSeq,
      missed: referee.eventsAfter(guest.seenSeq),
    });
    guest.following = true;
    guest.seenSeq = match.fxSeq;
    guest.scriptSent = referee.script.length;
  }

  /** Call when the bout has changed other than by a step: it began, paused, resumed or was given up. */
  restate(): void {
    for (const guest of this.seating.everyone()) if (guest.following) this.snapshot(guest);
    this.tellPlain();
  }

  /** Call after each step. */
  stepped(): void {
    const { referee, seating } = this;
    if (referee.match.fxQueue.length > 0) {
      this.confirm(seating.player);
      this.confirm(seating.rival);
      this.tellPlain();
    }
    const { spectators } = seating;
    for (let at = referee.tick % BATCH_TICKS; at < spectators.length; at += BATCH_TICKS)
      this.batch(spectators[at]);
  }

  /** Brings every spectator up to the last step. Call before the bout stops. */
  flush(): void {
    for (const guest of this.seating.spectators) this.batch(guest);
  }

  /** A probe carries a confirmation, which saves a write in a quiet second. */
  probeIfDue(guest: Guest | null, sharedMs: number): void {
    if (!guest?.following || !guest.seat || !guest.meter.isDue(sharedMs)) return;
    const { meter } = guest;
    meter.probed(sharedMs);
    const { allowanceTicks, leadMs } = meter;
    guest.wire?.send("p", [
      Math.round(sharedMs),
      Math.round(meter.lastRttMs),
      allowanceTicks,
      leadMs,
      ...this.confirmation(guest),
    ]);
  }

  private confirmation(guest: Guest): Confirmation {
    const { tick, match } = this.referee;
    guest.seenSeq = match.fxSeq;
    return [tick, match.checksum(), guest.received];
  }

  private confirm(guest: Guest | null): void {
    if (guest?.following) guest.wire?.send("c", this.confirmation(guest));
  }

  private batch(guest: Guest | undefined): void {
    if (!guest?.following) return;
    const { tick, match, script } = this.referee;
    // The script counts the match's own ticks, from before each step.
    const toShared = tick - match.tick + 1;
    const pairs = script
      .slice(guest.scriptSent)
      .map((value, at) => (at % 2 === 0 ? value + toShared : value));
    guest.scriptSent = script.length;
    guest.seenSeq = match.fxSeq;
    guest.wire?.send("b", [tick, match.checksum(), ...pairs]);
  }

  private tellPlain(): void {
    const { referee } = this;
    for (const guest of this.plain) {
      const events = referee.eventsAfter(guest.seenSeq);
      if (events.length === 0) continue;
      guest.seenSeq = referee.match.fxSeq;
      guest.wire?.send("events", { tick: referee.tick, seq: guest.seenSeq - events.length + 1, events });
    }
  }
}
