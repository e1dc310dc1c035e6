import { type Intent, type Seat, type Simulation, TICK_MS } from "@hedgerow/shared/duel";
import type { BoutEvent, Session } from "./session.ts";
import {
  blankView,
  eventsOf,
  type Footing,
  frameTimer,
  nextCut,
  noteFooting,
  showPoses,
  showVerdicts,
} from "./view.ts";

export interface LocalOptions {
  /** Any bots are already seated in it. */
  match: Simulation;
  mySeat?: Seat | null;
  /** Called after each step. */
  onStep?: (match: Simulation) => void;
}

/** A bout played wholly in the page, at any speed: behind the title, on the practice lawn, or taken over from a replay. */
export class LocalSession implements Session {
  readonly view = blankView();
  readonly match: Simulation;
  /** 1 is real time and 0 is paused. */
  speed = 1;

  private readonly options: LocalOptions;
  private readonly intent: Intent = { move: 0 };
  private readonly from: Footing = { player: 0, rival: 0 };
  private events: BoutEvent[] = [];
  private fraction = 0;
  private readonly elapsedMs = frameTimer();

  constructor(options: LocalOptions) {
    this.options = options;
    this.match = options.match;
    this.view.mySeat = options.mySeat ?? null;
    this.cut();
  }

  /** Call after changing the match from outside, as `restart` does. */
  cut(): void {
    this.view.cut = nextCut();
    this.events = eventsOf(this.match);
    noteFooting(this.from, this.match);
    this.show();
  }

  /** Begins the bout again if it has been over for `ticks`. */
  restartAfter(ticks: number): void {
    if (this.match.state !== "over" || this.match.stateTicks < ticks) return;
    this.match.restart();
    this.cut();
  }

  input({ move, commit }: Intent): void {
    this.intent.move = move;
    this.intent.commit ??= commit;
  }

  /** Makes one step, whatever the speed. */
  step(): void {
    const { match, view, options } = this;
    noteFooting(this.from, match);
    match.step(view.mySeat ? { [view.mySeat]: this.intent } : {});
    this.intent.commit = undefined;
    this.events.push(...eventsOf(match));
    options.onStep?.(match);
  }

  advance(nowMs: number): readonly BoutEvent[] {
    this.fraction += (this.elapsedMs(nowMs) * this.speed) / TICK_MS;
    for (; this.fraction >= 1; this.fraction--) this.step();
    this.show();
    return this.events.splice(0);
  }

  private show(): void {
    showPoses(this.view, this.match, this.from, this.fraction);
    showVerdicts(this.view, this.match);
    this.view.paused = this.speed === 0;
  }
}
