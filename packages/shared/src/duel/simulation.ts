import { Fencer } from "./fencer.ts";
import { moveBoth } from "./footwork.ts";
import { hasRun, leader, postDrive, winner } from "./ground.ts";
import { checksumOf } from "./position.ts";
import type { ForfeitReason, NoContestReason, Reason, Result } from "./result.ts";
import { type Rules, STOCK_RULES } from "./rules.ts";
import type { SeatController } from "./seat-controller.ts";
import { faultOf, resolveTouch } from "./strokes.ts";
import {
  type Announcement,
  type DuelEvent,
  type Exchange,
  type Intent,
  isAttack,
  type MatchState,
  otherSeat,
  type Seat,
  TICK_RATE,
  toTicks,
  type Verdict,
} from "./terms.ts";

export interface Intents {
  player?: Intent | undefined;
  rival?: Intent | undefined;
}

const NO_INTENTS: Intents = {};

/** One bout's rules in motion: owns both fencers, steps them one tick at a time and gives every verdict. */
export class Simulation {
  readonly tuning: Rules;
  readonly player: Fencer;
  readonly rival: Fencer;

  state: MatchState = "salute";
  /** Steps since the bout began, and since `state` last changed. */
  tick = 0;
  stateTicks = 0;
  /** Ticks since the first allez; -1 before it. */
  clockTicks = -1;
  line = 0;
  winner: Seat | null = null;
  /** Means nothing until the bout is over. It is no part of the position, since it changes no step. */
  reason: Reason = "hedge";
  lastTouch: Seat | null = null;
  announce: Announcement = "salute";
  lastPosts = 0;
  postsDriven = 0;
  lastDrive = 0;

  fxEvent: DuelEvent = "salute";
  fxSeq = 0;
  readonly fxQueue: DuelEvent[] = [];

  /** This bout's attacks, in the order in which they ended. A restart begins a new list. */
  exchanges: Exchange[] = [];
  lastExchangeSeq = 0;

  private readonly controllers: Record<Seat, SeatController | null> = { player: null, rival: null };

  /** The rules are trusted: `DuelMatch` is the constructor that checks them. */
  constructor(rules: Rules = STOCK_RULES) {
    this.tuning = rules;
    this.player = new Fencer("player", rules);
    this.rival = new Fencer("rival", rules);
    this.player.foe = this.rival;
    this.rival.foe = this.player;
    this.restart();
  }

  get playerTouches(): number {
    return this.player.touches;
  }

  get rivalTouches(): number {
    return this.rival.touches;
  }

  get matchClock(): number {
    return Math.max(0, this.clockTicks) / TICK_RATE;
  }

  /** Ticks until the ground decides: 0 once it is time, and infinite with no clock. */
  get ticksLeft(): number {
    const { BOUT_TIME } = this.tuning;
    return BOUT_TIME > 0
      ? Math.max(0, toTicks(BOUT_TIME) - Math.max(0, this.clockTicks))
      : Number.POSITIVE_INFINITY;
  }

  get result(): Result | null {
    const { state, winner, reason } = this;
    return state === "over" ? { winner, reason, ticks: this.tick - this.stateTicks } : null;
  }

  get gap(): number {
    return this.rival.x - this.player.x;
  }

  get lastExchange(): Exchange | null {
    return this.exchanges.at(-1) ?? null;
  }

  /** From now on `controller` gives that seat's intents, in place of those passed to `step`. Null frees the seat. */
  seat(seat: Seat, controller: SeatController | null): void {
    this.controllers[seat] = controller;
  }

  restart(): void {
    this.tick = 0;
    this.clockTicks = -1;
    this.line = this.tuning.START_LINE;
    this.winner = null;
    this.lastTouch = null;
    this.lastPosts = 0;
    this.postsDriven = 0;
    this.lastDrive = 0;
    this.player.touches = 0;
    this.rival.touches = 0;
    this.exchanges = [];
    this.controllers.player?.reset?.();
    this.controllers.rival?.reset?.();
    this.fxQueue.length = 0;
    this.salute();
  }

  /** Puts both fencers back on their marks for a salute, at the same score. */
  resume(): void {
    this.fxQueue.length = 0;
    if (this.state !== "over") this.salute();
  }

  /** Takes an interrupted bout up again with a salute. Nobody gains ground by the interruption, nor time on the clock. */
  resumeInPlace(): void {
    const { state, tuning } = this;
    if (state === "touch" || state === "over") {
      this.resume();
      return;
    }
    const repeatedTicks = state === "salute" ? this.stateTicks : toTicks(tuning.SALUTE_TIME);
    if (this.clockTicks > 0) this.clockTicks = Math.max(0, this.clockTicks - repeatedTicks);
    this.fxQueue.length = 0;
    this.player.resetInPlace();
    this.rival.resetInPlace();
    this.enter("salute");
    this.emit("salute", "salute");
  }

  forfeit(loser: Seat, reason: ForfeitReason = "conceded"): void {
    this.fxQueue.length = 0;
    if (this.state !== "over") this.finish(otherSeat(loser), reason, "forfeit");
  }

  /** Ends the bout with no winner. */
  callOff(reason: NoContestReason): void {
    this.fxQueue.length = 0;
    if (this.state !== "over") this.finish(null, reason, "no-contest");
  }

  step(intents: Intents = NO_INTENTS): void {
    const { player, rival, controllers } = this;
    const playerIntent = controllers.player?.next(this) ?? intents.player;
    const rivalIntent = controllers.rival?.next(this) ?? intents.rival;
    if (this.fxQueue.length > 0) this.fxQueue.length = 0;
    this.tick++;
    this.stateTicks++;
    if (this.clockTicks >= 0 && this.state !== "over") this.clockTicks++;

    const playerMissed = player.age();
    const rivalMissed = rival.age();
    if (this.state === "fence") {
      if (playerMissed) this.callMiss(player, rival);
      if (rivalMissed) this.callMiss(rival, player);
    } else {
      this.keepTime();
    }

    const playerCommit = playerIntent?.commit ?? (player.isFree() ? player.buffered : "");
    const rivalCommit = rivalIntent?.commit ?? (rival.isFree() ? rival.buffered : "");
    if (playerCommit) player.commit(playerCommit);
    if (rivalCommit) rival.commit(rivalCommit);
    moveBoth(player, rival, playerIntent?.move ?? 0, rivalIntent?.move ?? 0, this.line);
    if (this.state === "fence") this.judge();
    if (this.state !== "over" && this.ticksLeft === 0) this.callTime();
  }

  /** Equal in two matches that stand in the same place of the same bout. */
  checksum(): number {
    return checksumOf(this);
  }

  /** Takes on another match's position, under the same tuning. Exchanges and controllers are left alone. */
  copyFrom(other: Simulation): void {
    this.state = other.state;
    this.tick = other.tick;
    this.stateTicks = other.stateTicks;
    this.clockTicks = other.clockTicks;
    this.line = other.line;
    this.winner = other.winner;
    this.reason = other.reason;
    this.lastTouch = other.lastTouch;
    this.announce = other.announce;
    this.lastPosts = other.lastPosts;
    this.postsDriven = other.postsDriven;
    this.lastDrive = other.lastDrive;
    this.fxEvent = other.fxEvent;
    this.fxSeq = other.fxSeq;
    this.lastExchangeSeq = other.lastExchangeSeq;
    this.player.copyFrom(other.player);
    this.rival.copyFrom(other.rival);
  }

  /** A copy of the bout as it stands, with both seats free. */
  clone(): Simulation {
    return this.copyInto(new Simulation(this.tuning));
  }

  protected copyInto<Copy extends Simulation>(copy: Copy): Copy {
    copy.copyFrom(this);
    copy.fxQueue.splice(0, copy.fxQueue.length, ...this.fxQueue);
    copy.exchanges = [...this.exchanges];
    return copy;
  }

  private emit(event: DuelEvent, announce: Announcement): void {
    this.fxEvent = event;
    this.fxSeq++;
    this.fxQueue.push(event);
    this.announce = announce;
  }

  private enter(state: MatchState): void {
    this.state = state;
    this.stateTicks = 0;
    this.player.freeze(state !== "fence");
    this.rival.freeze(state !== "fence");
  }

  private salute(): void {
    this.player.resetTo(this.line);
    this.rival.resetTo(this.line);
    this.enter("salute");
    this.emit("salute", "salute");
  }

  private finish(won: Seat | null, reason: Reason, announce: Announcement): void {
    this.winner = won;
    this.reason = reason;
    this.enter("over");
    this.emit(won ? `over:${won}` : "no-contest", announce);
  }

  /**
   * A blade already on its way still counts, and a leader who has run must come back or be touched first. On level
   * ground the bout goes on, until a touch gives somebody the lead.
   */
  private callTime(): void {
    const leading = leader(this.line);
    if (!leading) return;
    const { x, facing } = this[leading];
    const waits =
      this.player.isThreatening() || this.rival.isThreatening() || hasRun(x, this.line, -facing, this.tuning);
    if (this.state === "touch" || !waits) this.finish(leading, "time", "time");
  }

  private keepTime(): void {
    if (this.state === "touch" && this.stateTicks >= toTicks(this.tuning.TOUCH_PAUSE)) {
      this.salute();
    } else if (this.state === "salute" && this.stateTicks >= toTicks(this.tuning.SALUTE_TIME)) {
      this.clockTicks = Math.max(0, this.clockTicks);
      this.enter("fence");
      this.emit("allez", "allez");
    }
  }

  private lands(fencer: Fencer): boolean {
    return fencer.isStriking() && faultOf(fencer.stroke, this.gap) === null;
  }

  /** Both blades are looked at before either is answered, so the order of the checks decides nothing. */
  private judge(): void {
    const { player, rival } = this;
    const playerLands = this.lands(player);
    const rivalLands = this.lands(rival);
    if (playerLands && rivalLands) {
      this.noteExchange(player, rival, "CLASH");
      this.noteExchange(rival, player, "CLASH");
      player.clash(this.line);
      rival.clash(this.line);
      this.emit("clash", "clash");
    } else if (playerLands) {
      this.callContact(player, rival);
    } else if (rivalLands) {
      this.callContact(rival, player);
    }
  }

  private callMiss(attacker: Fencer, foe: Fencer): void {
    const fault = this.gap < attacker.stroke.minReach ? "crowded" : "short";
    this.noteExchange(attacker, foe, fault === "crowded" ? "CROWDED" : "SHORT");
    this.emit(`short:${attacker.role}`, fault);
  }

  private callContact(attacker: Fencer, foe: Fencer): void {
    if (resolveTouch(attacker.action, foe.action, foe.phase, attacker.ripostePending) === "touch") {
      this.callTouch(attacker, foe);
      return;
    }
    this.noteExchange(attacker, foe, "PARRIED");
    attacker.beParried();
    foe.openRiposte();
    this.emit(`parry:${foe.role}`, "parry");
  }

  private callTouch(attacker: Fencer, foe: Fencer): void {
    const { tuning } = this;
    const { role, facing, ripostePending } = attacker;
    const posts = ripostePending ? tuning.RIPOSTE_POSTS : 1;
    const from = this.line * facing;
    const to = Math.min(
      from + postDrive(this.line, facing, posts, this.postsDriven, tuning),
      tuning.LINE_LIMIT,
    );
    this.line = to * facing;
    this.lastDrive = to - from;
    this.lastPosts = posts;
    this.postsDriven += posts;
    this.lastTouch = role;
    this.noteExchange(attacker, foe, "TOUCH", posts);
    attacker.touches++;
    attacker.markContact();
    foe.receiveTouch();

    const announce = ripostePending ? "riposte" : "touch";
    if (ripostePending) this.emit(`riposte:${role}`, announce);
    this.emit(`touch:${role}`, announce);
    this.emit("post", announce);
    if (winner(this.line, tuning)) this.finish(role, "hedge", "over");
    else this.enter("touch");
  }

  private noteExchange(attacker: Fencer, foe: Fencer, verdict: Verdict, posts = 0): void {
    if (!isAttack(attacker.action)) return;
    this.exchanges.push({
      seq: ++this.lastExchangeSeq,
      tick: this.tick,
      seat: attacker.role,
      action: attacker.action,
      riposte: attacker.ripostePending,
      into: foe.action,
      intoPhase: foe.phase,
      opening: foe.isOpen(),
      gap: this.gap,
      x: (attacker.x + foe.x) / 2,
      verdict,
      posts,
      line: this.line,
    });
  }
}
