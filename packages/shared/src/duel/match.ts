import { FencerAI } from "../ai/fencer-ai.ts";
import { type Neighbour, type NeighbourKey, neighbourNearestSkill, pickNeighbour } from "../ai/neighbours.ts";
import { Fencer } from "./fencer.ts";
import { moveBoth } from "./footwork.ts";
import { postDrive, winner } from "./ground.ts";
import { checksumOf } from "./snapshot.ts";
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
import { type Rules, STOCK_TUNING, type Tuning } from "./tuning.ts";

export interface MatchOptions {
  /** An index or a key. That neighbour then fences the rival's seat. */
  neighbour?: number | string | undefined;
  seed?: number | undefined;
  /** Rules alone are played by the stock neighbours. */
  tuning?: Rules | Tuning | undefined;
}

export interface Intents {
  player?: Intent | undefined;
  rival?: Intent | undefined;
}

const NO_INTENTS: Intents = {};

/** The umpire: owns both fencers, steps them one tick at a time and gives every verdict. */
export class DuelMatch {
  readonly tuning: Tuning;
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

  private readonly seed: number;
  private who: Neighbour | null = null;
  private ai: FencerAI | null = null;

  constructor({ neighbour, seed = 1, tuning = STOCK_TUNING }: MatchOptions = {}) {
    this.tuning = "neighbours" in tuning ? tuning : { ...tuning, neighbours: STOCK_TUNING.neighbours };
    this.seed = seed;
    this.player = new Fencer("player", this.tuning);
    this.rival = new Fencer("rival", this.tuning);
    this.player.foe = this.rival;
    this.rival.foe = this.player;
    if (neighbour !== undefined) this.seatNeighbour(neighbour);
    this.restart();
  }

  /** Null in a bout with no neighbour, as are `neighbourKey` and `skill`. Writing any of them seats one. */
  get neighbour(): number | null {
    return this.who?.index ?? null;
  }

  set neighbour(index: number) {
    this.seatNeighbour(index);
  }

  get neighbourKey(): NeighbourKey | null {
    return this.who?.key ?? null;
  }

  set neighbourKey(key: string) {
    this.seatNeighbour(key);
  }

  get skill(): number | null {
    return this.who?.skill ?? null;
  }

  set skill(skill: number) {
    this.seatNeighbour(neighbourNearestSkill(skill, this.tuning).key);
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

  get gap(): number {
    return this.rival.x - this.player.x;
  }

  get lastExchange(): Exchange | null {
    return this.exchanges.at(-1) ?? null;
  }

  restart(): void {
    this.tick = 0;
    this.clockTicks = -1;
    this.line = 0;
    this.winner = null;
    this.lastTouch = null;
    this.lastPosts = 0;
    this.postsDriven = 0;
    this.lastDrive = 0;
    this.player.touches = 0;
    this.rival.touches = 0;
    this.exchanges = [];
    this.ai?.reset();
    this.fxQueue.length = 0;
    this.salute();
  }

  /** Takes an interrupted bout up again with a salute, at the same score. */
  resume(): void {
    this.fxQueue.length = 0;
    if (this.state !== "over") this.salute();
  }

  forfeit(loser: Seat): void {
    this.fxQueue.length = 0;
    if (this.state !== "over") this.finish(otherSeat(loser), "forfeit");
  }

  step(intents: Intents = NO_INTENTS): void {
    const { player, rival } = this;
    const playerIntent = intents.player;
    const rivalIntent = this.ai ? this.ai.next(this) : intents.rival;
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
  }

  /** Equal in two matches that stand in the same place of the same bout. */
  checksum(): number {
    return checksumOf(this);
  }

  /** Takes on another match's position, under the same tuning. Records and the neighbour are left alone. */
  copyFrom(other: DuelMatch): void {
    this.state = other.state;
    this.tick = other.tick;
    this.stateTicks = other.stateTicks;
    this.clockTicks = other.clockTicks;
    this.line = other.line;
    this.winner = other.winner;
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

  /** A match that would go on exactly as this one does, its neighbour's mind included. */
  clone(): DuelMatch {
    const copy = new DuelMatch({ seed: this.seed, tuning: this.tuning });
    copy.copyFrom(this);
    copy.fxQueue.splice(0, copy.fxQueue.length, ...this.fxQueue);
    copy.exchanges = [...this.exchanges];
    copy.who = this.who;
    copy.ai = this.ai?.clone() ?? null;
    return copy;
  }

  private seatNeighbour(indexOrKey: number | string): void {
    this.who = pickNeighbour(indexOrKey, this.tuning);
    if (this.ai) this.ai.retune(this.who.key);
    else
      this.ai = new FencerAI({
        seat: "rival",
        neighbour: this.who.key,
        seed: this.seed,
        tuning: this.tuning,
      });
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

  private finish(won: Seat, announce: Announcement): void {
    this.winner = won;
    this.enter("over");
    this.emit(`over:${won}`, announce);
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
      this.record(player, rival, "CLASH");
      this.record(rival, player, "CLASH");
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
    this.record(attacker, foe, fault === "crowded" ? "CROWDED" : "SHORT");
    this.emit(`short:${attacker.role}`, fault);
  }

  private callContact(attacker: Fencer, foe: Fencer): void {
    if (resolveTouch(attacker.action, foe.action, foe.phase, attacker.ripostePending) === "touch") {
      this.callTouch(attacker, foe);
      return;
    }
    this.record(attacker, foe, "PARRIED");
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
    this.record(attacker, foe, "TOUCH", posts);
    attacker.touches++;
    attacker.markContact();
    foe.receiveTouch();

    const announce = ripostePending ? "riposte" : "touch";
    if (ripostePending) this.emit(`riposte:${role}`, announce);
    this.emit(`touch:${role}`, announce);
    this.emit("post", announce);
    if (winner(this.line, tuning)) this.finish(role, "over");
    else this.enter("touch");
  }

  private record(attacker: Fencer, foe: Fencer, verdict: Verdict, posts = 0): void {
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
