import { Client, type Room } from "@colyseus/sdk";
import { Random } from "@hedgerow/shared/duel";
import { type Frame, isAttack, type Move, type Status, YARD_ROOM } from "@hedgerow/shared/yard";

export interface Tally {
  /** From sending an attack to seeing it resolved, less its hit time: both trips count against the server. */
  lateMs: number[];
  /** From sending an attack to seeing it declared. */
  echoMs: number[];
  /** Each is counted by both of its fighters. */
  fights: number;
  inCombat: Set<Brawler>;
}

const nameOf = (index: number) => `Fighter${index}x`;

/** Fights its partner over and over, faster than a person could, and times each of its own blows. */
export class Brawler {
  isPresent = true;
  readonly #room: Room;
  readonly #foe: string;
  readonly #tally: Tally;
  readonly #random: Random;
  #moves: readonly Move[] = [];
  #status: Status | undefined;
  #sentAt: number | undefined;
  #timer: NodeJS.Timeout | undefined;

  static async join(url: string, index: number, tally: Tally): Promise<Brawler> {
    return new Brawler(await new Client(url).joinOrCreate(YARD_ROOM, { name: nameOf(index) }), index, tally);
  }

  private constructor(room: Room, index: number, tally: Tally) {
    this.#room = room;
    this.#foe = nameOf(index ^ 1);
    this.#tally = tally;
    this.#random = new Random(index);
    room.reconnection.enabled = false;
    // The server still sends every roster patch. Decoding one for hundreds of clients in this one
    // process would stall the stopwatch, as it would not with a browser each.
    room.serializer.patch = () => [];
    room.onMessage("frame", (frame: Frame) => this.#hear(frame));
    room.onLeave(() => {
      this.isPresent = false;
    });
  }

  start(): void {
    const act = () => {
      this.#attack();
      this.start();
    };
    this.#timer = setTimeout(act, this.#random.between(200, 1000));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.#random.next() * items.length)];
  }

  #attack(): void {
    const status = this.#status;
    if (status?.condition !== "fit" || status.swing) return;
    const usable = this.#moves.filter(isAttack).filter(({ name }) => !status.barred.includes(name));
    const move = this.#pick(usable);
    const line = this.#pick(status.opening?.sequences ?? []) ?? (move ? `${move.name} ${this.#foe}` : "flee");
    // An attack that has had no answer yet keeps its time, so a slow answer is never made to look quick.
    if (this.#sentAt !== undefined) return;
    if (move && !status.opening) this.#sentAt = performance.now();
    this.#room.send("command", line);
  }

  #hear({ lines, status, moves }: Frame): void {
    const now = performance.now();
    const before = this.#status;
    const sentAt = this.#sentAt;
    this.#moves = moves ?? this.#moves;
    this.#status = status ?? before;
    if (
      !before?.swing &&
      lines.some(({ text, tone }) => tone === "refusal" && !/defend|attacking you/.test(text))
    ) {
      this.#sentAt = undefined;
    }
    if (!status || !before) return;

    if (sentAt !== undefined && status.swing && !before.swing) this.#tally.echoMs.push(now - sentAt);
    if (before.swing && !status.swing) {
      // The rest were cut short by a fall or a knock-down, and had no time to be late for.
      const own = new RegExp(`^Your ${before.swing.move} hits|counters your`);
      const resolved = lines.some(({ text }) => own.test(text));
      if (resolved && sentAt !== undefined) this.#tally.lateMs.push(now - sentAt - before.swing.totalMs);
      this.#sentAt = undefined;
    }

    const [blow] = status.incoming;
    const defence = blow && blow.id !== before.incoming[0]?.id && this.#pick(blow.counteredBy);
    if (defence)
      setTimeout(() => this.isPresent && this.#room.send("command", defence), blow.leftMs - 300).unref();
    if (status.mode === "combat") this.#tally.inCombat.add(this);
    else if (this.#tally.inCombat.delete(this)) this.#tally.fights++;
  }
}
