import {
  type Farewell,
  type Fighter,
  type Frame,
  fold,
  type Standing,
  YARD_LIMITS,
  Yard,
  type YardContent,
} from "@hedgerow/shared/yard";
import { NewsThrottle } from "./news-throttle.ts";

interface Player {
  readonly send: (frame: Frame) => void;
  readonly secret: string | undefined;
  typedAt: number;
}

const IDLE_MS = YARD_LIMITS.idleMinutes * 60_000;

export const RESTARTING = "The server is restarting. Come back in a moment.";

export const farewellFrame = (farewell: Farewell, text: string): Frame => ({
  lines: [{ tone: "verdict", text }],
  farewell,
});

/** Runs a yard against the real clock, on one timer, for players in browsers and on telnet alike. */
export class YardDriver {
  readonly #yard: Yard;
  readonly #onFault: (error: unknown) => void;
  readonly #players = new Map<Fighter, Player>();
  readonly #news = new NewsThrottle();
  readonly #openedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #timerDueAt: number | undefined;
  #closed = false;

  /** `onFault` is given anything thrown by the rules, which never reaches a caller. */
  constructor(content: YardContent, random: () => number, onFault: (error: unknown) => void) {
    this.#yard = new Yard(content, random);
    this.#onFault = onFault;
  }

  /**
   * A join with the name and secret of a present player is a reconnect, and replaces the earlier
   * connection: a proxy may hold a dead socket open long after a reload.
   */
  enter(name: string, secret: string | undefined, send: Player["send"]): ReturnType<Yard["enter"]> {
    const result = this.#act((now) => {
      for (const [fighter, player] of this.#players) {
        if (!secret || player.secret !== secret || fighter.key !== fold(name)) continue;
        this.#yard.leave(fighter, "replaced", "You have walked in from another window.");
      }
      const entry = this.#yard.enter(name);
      if ("fighter" in entry) this.#players.set(entry.fighter, { send, secret, typedAt: now });
      return entry;
    });
    return result ?? { refusal: "The yard is closing. Try again in a moment." };
  }

  command(fighter: Fighter, line: string): void {
    this.#act((now) => {
      const player = this.#players.get(fighter);
      if (player) player.typedAt = now;
      this.#yard.command(fighter, line);
    });
  }

  /** For a player who is already gone, and so is sent nothing more. */
  leave(fighter: Fighter): void {
    const player = this.#players.get(fighter);
    if (player) this.#news.forget(player.send);
    this.#players.delete(fighter);
    this.#act(() => this.#yard.leave(fighter, "lost"));
  }

  /** For a player who is connected through a process that is stopping, while the yard goes on. */
  evict(fighter: Fighter): void {
    this.#act(() => this.#yard.leave(fighter, "shutdown", RESTARTING));
  }

  setContent(content: YardContent): void {
    this.#act(() => this.#yard.setContent(content));
  }

  /** To be called every so often. Also removes idle players. */
  standings(): Standing[] {
    const standings = this.#act((now) => {
      for (const [fighter, { typedAt }] of this.#players) {
        if (now - typedAt < IDLE_MS) continue;
        this.#yard.leave(fighter, "idle", `After ${YARD_LIMITS.idleMinutes} idle minutes you are shown out.`);
      }
      return this.#yard.standings();
    });
    return standings ?? [];
  }

  /** Tells everybody, without asking anything of the rules: they may be what has failed. */
  close(farewell: Farewell, why: string): void {
    this.#closed = true;
    this.#news.close();
    clearTimeout(this.#timer);
    const players = [...this.#players.values()];
    this.#players.clear();
    for (const { send } of players) send(farewellFrame(farewell, why));
  }

  /** Blows that are due land before the action, so a busy process never lets a late defence count. */
  #act<Result>(action: (now: number) => Result): Result | undefined {
    if (this.#closed) return undefined;
    try {
      const now = performance.now() - this.#openedAt;
      this.#yard.advance(now);
      const result = action(now);
      for (const [fighter, frame] of this.#yard.drain()) {
        const player = this.#players.get(fighter);
        if (frame.farewell) this.#players.delete(fighter);
        if (player) this.#news.deliver(player.send, frame);
      }
      this.#setTimer();
      return result;
    } catch (error) {
      this.#onFault(error);
      return undefined;
    }
  }

  #setTimer(): void {
    const dueAt = this.#yard.nextDueAt;
    if (dueAt === this.#timerDueAt || dueAt === undefined) return;
    clearTimeout(this.#timer);
    this.#timerDueAt = dueAt;
    const wake = () => {
      this.#timerDueAt = undefined;
      this.#act(() => {});
    };
    this.#timer = setTimeout(wake, Math.max(1, Math.ceil(dueAt + this.#openedAt - performance.now())));
  }
}
