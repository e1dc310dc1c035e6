/** A page that has not got round to a probe in this long is not drawing a slow frame: it has hung. */
const HUNG_MS = 3000;

/**
 * Answers the room's probes on the page's behalf, so that the room times the link and not the page's frames.
 * The page still echoes each probe when it gets to it. Once it is far behind, the room is left to wait for that.
 */
export class EchoRelay {
  private readonly echo: () => void;
  /** When each probe came that the page has not echoed, oldest first. */
  private readonly unseenMs: number[] = [];
  private owed = false;

  constructor(echo: () => void) {
    this.echo = echo;
  }

  probed(nowMs: number): void {
    this.owed = nowMs - (this.unseenMs[0] ?? nowMs) > HUNG_MS;
    this.unseenMs.push(nowMs);
    if (!this.owed) this.echo();
  }

  pageEchoed(): void {
    this.unseenMs.shift();
    if (!this.owed) return;
    this.owed = false;
    this.echo();
  }
}
