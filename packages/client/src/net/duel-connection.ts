import { signal } from "@preact/signals";
import { type FeedMessage, LiveSession } from "../session/live-session.ts";
import { type EndReason, RoomConnection } from "./room-connection.ts";
import { type DuelSocket, infoOf, statsOf } from "./room-info.ts";
import { forgetKey, noteWatching } from "./seat-keys.ts";

/** As long as a room keeps an invite open, or a result for somebody who has dropped. */
const GIVE_UP_MS = { invite: 15 * 60_000, bout: 120_000 };

/** The connection to a duel room, as a fencer or a spectator, through rematches and reconnections. */
export class DuelConnection extends RoomConnection<DuelSocket> {
  readonly session = new LiveSession();
  readonly room;
  readonly link = signal(statsOf(this.session));

  constructor(socket: DuelSocket, rejoin: (signal: AbortSignal) => Promise<DuelSocket>) {
    const room = signal(infoOf(socket));
    super({
      rejoin,
      heldMs: () => GIVE_UP_MS[room.peek().stage === "waiting" ? "invite" : "bout"],
    });
    this.room = room;
    this.attach(socket);
  }

  /** This page has a seat in a bout in progress. */
  get isFencing(): boolean {
    const { mySeat, stage } = this.room.peek();
    return mySeat !== null && (stage === "fencing" || stage === "paused");
  }

  /** As a fencer, asks for the next bout. */
  rematch(): void {
    this.socket?.send("rematch");
  }

  /** As a spectator, joins or leaves the queue for a seat. */
  queue(wanted: boolean): void {
    this.socket?.send("queue", wanted);
  }

  /** Forfeits a bout in progress. */
  override leave(): void {
    super.leave();
    forgetKey(this.room.peek().code);
  }

  protected onOpen(socket: DuelSocket): void {
    const { session } = this;
    const wasQueued = this.room.peek().myPlace > 0;
    const onState = this.whileCurrent(() => {
      const info = infoOf(socket);
      session.receiveState(socket.state);
      noteWatching(info.code, !info.mySeat && info.myPlace === 0);
      this.room.value = info;
    });
    const onMessage = this.whileCurrent((type: string | number, payload: unknown) => {
      session.receive([type, payload] as FeedMessage, performance.now());
      if (type === "p") this.link.value = statsOf(session);
    });
    onState();
    socket.onStateChange(onState);
    socket.onMessage("*", onMessage);
    session.connect(socket.send.bind(socket));
    if (wasQueued && !this.room.peek().mySeat) this.queue(true);
  }

  protected onClose(why?: EndReason): void {
    this.session.disconnect();
    // A page that is outdated or offline may yet take its seat back, by reloading.
    if (why && why !== "outdated" && why !== "lost") forgetKey(this.room.peek().code);
  }
}
