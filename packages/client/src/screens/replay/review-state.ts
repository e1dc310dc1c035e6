import { SEATS, type Seat } from "@hedgerow/shared/duel";
import type { Replay } from "@hedgerow/shared/replay";
import type { Review } from "@hedgerow/shared/review";
import { signal } from "@preact/signals";

/** Where the review stands beside the garden, and leaves the controls in view. `review.css` has the same query. */
const ROOM_BESIDE = "(orientation: landscape) and (min-width: 60rem) and (min-height: 36rem)";

/** What the viewer shows of a bout's review. It outlasts a takeover, so that the reader comes back to the same moment. */
export class ReviewState {
  readonly isOpen = signal(false);
  readonly review = signal<Review | "working" | "failed">("working");
  readonly seat = signal<Seat>("player");
  /** Which of the seat's moments is unfolded. */
  readonly chosen = signal(0);
  /** The reader's own seat, if that is known. */
  readonly ownSeat: Seat | undefined;
  /** The control that is to take the focus when it next appears, because the one that had it has gone. */
  focusNext: "open" | "close" | "retry" | null = null;
  private readonly replay: Replay;
  private worker: Worker | undefined;

  /** `asked` is the address's `review`, which opens the review and may name the reader's seat. */
  constructor(replay: Replay, asked: string | null, ownName: string) {
    this.replay = replay;
    const people = SEATS.filter((seat) => !replay[seat].neighbour);
    this.ownSeat =
      SEATS.find((seat) => seat === asked) ?? people.find((seat) => ownName && replay[seat].name === ownName);
    this.seat.value = this.ownSeat ?? people[0] ?? "player";
    this.isOpen.value = asked !== null || matchMedia(ROOM_BESIDE).matches;
    if (asked !== null) this.focusNext = "close";
  }

  setOpen(isOpen: boolean): void {
    this.focusNext = isOpen ? "close" : "open";
    this.isOpen.value = isOpen;
  }

  /** Works the review out, once, off the thread that draws. After a failure it tries again. */
  start(): void {
    if (this.worker || typeof this.review.peek() === "object") return;
    const finish = (outcome: Review | "failed") => {
      this.stop();
      this.review.value = outcome;
    };
    this.review.value = "working";
    this.worker = new Worker(new URL("./review-worker.ts", import.meta.url), { type: "module" });
    this.worker.addEventListener("message", ({ data }: MessageEvent<Review>) => finish(data));
    this.worker.addEventListener("error", () => finish("failed"));
    this.worker.postMessage(this.replay.recording);
  }

  stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}
