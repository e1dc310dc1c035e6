import type { Room } from "@colyseus/sdk";
import { neighbourOf } from "@hedgerow/shared/bots";
import { SEATS } from "@hedgerow/shared/duel";
import { CLOSE_CODES, type CloseReason, type DuelRoomState, type SeatState } from "@hedgerow/shared/protocol";
import { signal } from "@preact/signals";
import { type FeedMessage, LiveSession } from "../session/live-session.ts";
import { pause, refusalOf, withoutRetries } from "./door.ts";
import { forgetKey, noteWatching } from "./tab.ts";
import type { Connection, LinkStats, RoomInfo, SeatInfo, Visit } from "./visit.ts";

export type DuelSocket = Room<unknown, DuelRoomState>;

const RETRY_MS = 1000;
/** As long as a room keeps an invite open, or a result for somebody who has dropped. */
const GIVE_UP_MS = { invite: 15 * 60_000, bout: 120_000 };
/** A fencer is probed every second. A socket that is silent for this long is dead, whatever the browser says. */
const DEAF_MS = 5000;

const seatInfo = ({ name, taken, connected, wins, ready }: SeatState): SeatInfo => ({
  name,
  taken,
  connected,
  wins,
  ready,
});

function infoOf({ state, sessionId, roomId }: DuelSocket): RoomInfo {
  const queue = [...state.queue];
  return {
    code: roomId,
    stage: state.stage,
    neighbour: neighbourOf(state.neighbour),
    mySeat: SEATS.find((seat) => state[seat].sessionId === sessionId) ?? null,
    seats: { player: seatInfo(state.player), rival: seatInfo(state.rival) },
    spectators: state.spectators,
    queue: queue.map(({ name }) => name),
    myPlace: queue.findIndex((one) => one.sessionId === sessionId) + 1,
    countdown: state.countdown,
    replay: { status: state.replayStatus, id: state.replayId },
    lastBout: state.lastBout,
  };
}

function statsOf({ clock, stats }: LiveSession): LinkStats {
  const { rttMs, jitterMs } = clock;
  const strainMs = rttMs + 3 * jitterMs;
  return { ...stats, rttMs, jitterMs, quality: strainMs < 110 ? "good" : strainMs < 220 ? "fair" : "poor" };
}

/** Resolves once the room's state has come, and rejects if the socket closes first. */
export function firstState(socket: DuelSocket): Promise<DuelSocket> {
  withoutRetries(socket);
  return new Promise((resolve, reject) => {
    socket.onStateChange.once(() => resolve(socket));
    socket.onLeave.once((code) => reject({ code }));
  });
}

/** A visit over the SDK. When its socket drops, it joins again with the same key until it is let in or turned away. */
export class RoomVisit implements Visit {
  readonly session = new LiveSession();
  readonly room;
  readonly link = signal(statsOf(this.session));
  readonly connection = signal<Connection>({ status: "open" });

  private socket: DuelSocket | null = null;
  private readonly rejoin: () => Promise<DuelSocket>;
  private readonly watchdog = setInterval(() => this.checkHearing(), RETRY_MS);
  /** Counted in checks and not in time, so that a page that was itself frozen does not blame the socket. */
  private deafChecks = 0;

  constructor(socket: DuelSocket, rejoin: () => Promise<DuelSocket>) {
    this.room = signal(infoOf(socket));
    this.rejoin = rejoin;
    this.attach(socket);
  }

  rematch(): void {
    this.socket?.send("rematch");
  }

  queue(wanted: boolean): void {
    this.socket?.send("queue", wanted);
  }

  leave(): void {
    const { socket } = this;
    this.end("lost");
    forgetKey(this.room.peek().code);
    void socket?.leave();
  }

  private get isEnded(): boolean {
    return this.connection.peek().status === "ended";
  }

  private attach(socket: DuelSocket): void {
    const { session } = this;
    this.socket = socket;
    this.deafChecks = 0;
    this.show(socket);
    this.connection.value = { status: "open" };
    socket.onStateChange(() => {
      if (this.socket === socket) this.show(socket);
    });
    socket.onMessage("*", (type, payload) => {
      if (this.socket !== socket) return;
      this.deafChecks = 0;
      session.receive([type, payload] as FeedMessage, performance.now());
      if (type === "p") this.link.value = statsOf(session);
    });
    socket.onLeave((code) => {
      if (this.socket !== socket) return;
      const why = (Object.keys(CLOSE_CODES) as CloseReason[]).find((name) => CLOSE_CODES[name] === code);
      if (why) this.end(why);
      else void this.reconnect();
    });
    session.connect((type, payload) => socket.send(type, payload));
  }

  private show(socket: DuelSocket): void {
    const info = infoOf(socket);
    this.session.receiveState(socket.state);
    noteWatching(info.code, !info.mySeat && info.myPlace === 0);
    this.room.value = info;
  }

  private detach(): void {
    this.socket = null;
    this.session.disconnect();
  }

  private checkHearing(): void {
    const { socket } = this;
    const { mySeat, stage } = this.room.peek();
    if (!mySeat && stage !== "fencing") this.deafChecks = 0;
    if (!socket || ++this.deafChecks * RETRY_MS <= DEAF_MS) return;
    void this.reconnect();
    void socket.leave(false);
  }

  private async reconnect(): Promise<void> {
    this.detach();
    this.connection.value = { status: "reconnecting" };
    const { stage, myPlace } = this.room.peek();
    // Tries, and not time, are counted: a phone stops this loop while its owner is in another app.
    for (
      let tries = GIVE_UP_MS[stage === "waiting" ? "invite" : "bout"] / RETRY_MS;
      tries > 0 && !this.isEnded;
      tries--
    ) {
      try {
        const socket = await this.rejoin();
        if (this.isEnded) void socket.leave();
        else this.attach(socket);
        if (myPlace > 0 && !this.room.peek().mySeat) this.queue(true);
        return;
      } catch (error) {
        const why = refusalOf(error);
        if (why === "outdated") return this.end(why);
        if (why === "unknown" || why === "expired") break;
        await pause(RETRY_MS);
      }
    }
    this.end("lost");
  }

  private end(why: CloseReason | "outdated" | "lost"): void {
    if (this.isEnded) return;
    clearInterval(this.watchdog);
    this.detach();
    // A page that is outdated or offline may yet take its seat back, by reloading.
    if (why !== "outdated" && why !== "lost") forgetKey(this.room.peek().code);
    this.connection.value = { status: "ended", why };
  }
}
