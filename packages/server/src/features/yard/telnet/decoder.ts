/** Telnet's command bytes (RFC 854, and RFC 885 for end of record). */
export const IAC = 255;
export const DONT = 254;
export const DO = 253;
export const WONT = 252;
export const WILL = 251;
export const SB = 250;
export const GO_AHEAD = 249;
export const ERASE_LINE = 248;
export const ERASE_CHARACTER = 247;
export const ARE_YOU_THERE = 246;
export const INTERRUPT = 244;
export const SE = 240;
export const END_OF_RECORD = 239;

export type TelnetEvent =
  | { readonly type: "data"; readonly bytes: Uint8Array }
  | { readonly type: "command"; readonly command: number }
  | { readonly type: "option"; readonly verb: number; readonly option: number }
  | { readonly type: "detail"; readonly option: number; readonly bytes: Uint8Array };

/** More of a subnegotiation than this is read and thrown away. */
const MAX_DETAIL_BYTES = 256;

/** Separates telnet's own bytes from the text. Chunks may be split anywhere. */
export class TelnetDecoder {
  #afterIac = false;
  #verb: number | undefined;
  #detail: number[] | undefined;

  push(chunk: Uint8Array): TelnetEvent[] {
    const events: TelnetEvent[] = [];
    const data: number[] = [];
    const flush = () => {
      if (data.length > 0) events.push({ type: "data", bytes: Uint8Array.from(data.splice(0)) });
    };
    const emit = (event: TelnetEvent) => {
      flush();
      events.push(event);
    };

    for (const byte of chunk) {
      if (this.#verb !== undefined) {
        emit({ type: "option", verb: this.#verb, option: byte });
        this.#verb = undefined;
      } else if (byte === IAC && !this.#afterIac) {
        this.#afterIac = true;
      } else if (this.#afterIac && byte !== IAC) {
        this.#afterIac = false;
        // Any command ends a subnegotiation, so one that is never closed cannot swallow the session.
        const [option, ...bytes] = this.#detail ?? [];
        this.#detail = byte === SB ? [] : undefined;
        if (byte === SE && option !== undefined)
          emit({ type: "detail", option, bytes: Uint8Array.from(bytes) });
        else if (byte >= WILL) this.#verb = byte;
        else if (byte !== SB) emit({ type: "command", command: byte });
      } else {
        this.#afterIac = false;
        if (!this.#detail) data.push(byte);
        else if (this.#detail.length < MAX_DETAIL_BYTES) this.#detail.push(byte);
      }
    }
    flush();
    return events;
  }
}
