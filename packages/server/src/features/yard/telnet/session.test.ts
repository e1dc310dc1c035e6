import { EventEmitter } from "node:events";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { DO, DONT, IAC, SB, SE, WILL, WONT } from "./decoder.ts";
import { TelnetSession } from "./session.ts";

const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
const terminalType = (name) => bytes([IAC, SB, 24, 0], name, [IAC, SE]);
const XTERM = bytes([IAC, WILL, 24], terminalType("XTERM-256COLOR"), [IAC, DO, 3, IAC, DO, 1]);
const mudClient = (mtts) =>
  bytes([IAC, WILL, 24, IAC, DO, 25], ...["TINTIN++", "XTERM", `MTTS ${mtts}`].map(terminalType));
const STATUS = { name: "Ann", pl: 77.5, stamina: 95, condition: "fit", foe: null };
const TELEGRAPH = { lines: [{ tone: "telegraph", text: "Bob swings!" }], status: STATUS };

/** A session on a socket whose every chunk the test decides, which a real one would not allow. */
function connect() {
  let written = "";
  const socket = Object.assign(new EventEmitter(), {
    writable: true,
    writableLength: 0,
    writableCorked: 1,
    write(data) {
      written += Buffer.from(data).toString("latin1");
    },
    end() {
      socket.writable = false;
    },
    destroy() {
      socket.writable = false;
      socket.emit("close");
    },
  });
  const client = {
    socket,
    names: [],
    lines: [],
    faults: [],
    hasLeft: false,
    show: undefined,
    send: (...parts) => socket.emit("data", bytes(...parts)),
    /** What has been written since it was last asked for, one character to a byte. */
    read() {
      const text = written;
      written = "";
      return text;
    },
  };
  const join = async ({ name }, onFrame) => {
    client.names.push(name);
    client.show = onFrame;
    return { send: (line) => client.lines.push(line), leave: () => Object.assign(client, { hasLeft: true }) };
  };
  new TelnetSession(socket, "", { join, log: { error: ({ err }) => client.faults.push(err) } });
  return client;
}

async function inYard(negotiation = "") {
  const client = connect();
  client.send(negotiation, "Ann\r\n");
  await vi.advanceTimersByTimeAsync(0);
  client.show({ lines: [{ tone: "plain", text: "Welcome" }], status: STATUS });
  return Object.assign(client, { greeting: client.read() });
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("a typed line", () => {
  it.each([
    ["LF", bytes("pl bob\n")],
    ["CRLF", bytes("pl bob\r\n")],
    ["CR NUL", bytes("pl bob\r\0")],
    ["CR", bytes("pl bob\r")],
    ["BS", bytes("pr\bl bob\r\n")],
    ["DEL over a two-byte letter", bytes("\x7f\x7fpé\x7fl bob\r\n")],
    ["Ctrl-U and Ctrl-W", bytes("oops\x15pl ann\x17bob\r\n")],
    ["telnet's own erasures", bytes("no", [IAC, 248], "px", [IAC, 247], "l bob\n")],
    ["arrow and function keys", bytes("pl\x1b[D\x1bOP\x1b[15~ bob\n")],
    [
      "options",
      bytes(
        "p",
        [IAC, WILL, 31],
        "l",
        [IAC, SB, 31, 0, IAC, IAC, 0, 10, IAC, SE],
        " bob\r",
        [IAC, 241],
        "\n",
      ),
    ],
  ])("with %s runs once, corrected, wherever it is split", async (_, typed) => {
    for (let at = 0; at <= typed.length; at++) {
      const client = await inYard();
      client.send(typed.subarray(0, at));
      client.send(typed.subarray(at));
      expect(client.lines).toEqual(["pl bob"]);
    }
  });

  it("is recalled by the up arrow", async () => {
    const client = await inYard(XTERM);
    client.send("pl\r\0dr\r\0\x1b[A\x1b[A\r\0");
    expect(client.lines).toEqual(["pl", "dr", "pl"]);
  });

  it("is kept just long enough to be refused when it is too long", async () => {
    const client = await inYard();
    client.send(`${"x".repeat(5000)}\n${"y".repeat(300)}${"\b".repeat(298)}\n`);
    expect(client.lines).toEqual(["x".repeat(241), "yy"]);
  });
});

describe("a telegraph in mid-line", () => {
  it("reaches a terminal at once, with the prompt and the half-typed line redrawn under it", async () => {
    const client = await inYard(XTERM);
    client.send("dodge ri");
    expect(client.read()).toBe("dodge ri");
    client.show(TELEGRAPH);
    expect(client.read()).toBe("\r\x1b[K\x1b[1;7;33mBob swings!\x1b[0m\r\n[PL 77.5 ST 95] > dodge ri");
    client.send("ght\r\0");
    expect(client.lines).toEqual(["dodge right"]);
  });

  it("reaches a silent client as plain text on a line of its own", async () => {
    const client = await inYard();
    client.show(TELEGRAPH);
    expect(client.read()).toBe("\r\nBob swings!\r\n[PL 77.5 ST 95] > ");
  });
});

describe("negotiation", () => {
  it.each([
    ["a MUD client", mudClient(2825), true, "\xff\xef"],
    ["one with a screen reader", mudClient(65), false, "\xff\xef"],
    ["one with no colour", mudClient(4), false, "\xff\xef"],
    ["a dumb terminal", bytes([IAC, WILL, 24, IAC, DONT, 25], terminalType("DUMB")), false, "\xff\xf9"],
    ["a client that refuses everything", bytes([IAC, WONT, 24, IAC, DONT, 25]), false, "\xff\xf9"],
  ])("gives %s its colour and prompt mark, and leaves it the echo", async (_, negotiation, colour, mark) => {
    const client = await inYard(negotiation);
    expect(client.greeting).not.toContain("\xff\xfb\x01");
    client.show(TELEGRAPH);
    const text = client.read();
    expect([text.includes("\x1b["), text.slice(-4)]).toEqual([colour, `> ${mark}`]);
  });

  it("is overruled by the colour command", async () => {
    const client = await inYard();
    client.send("COLOR on\n");
    expect([client.read(), client.lines]).toEqual([expect.stringContaining("\x1b[36mColour is on."), []]);
  });

  it("wraps to the window", async () => {
    const client = await inYard(bytes([IAC, WILL, 31, IAC, SB, 31, 0, 21, 0, 24, IAC, SE]));
    client.show({ lines: [{ tone: "plain", text: "one two three four five six" }] });
    expect(client.read()).toContain("one two three four\r\nfive six\r\n");
  });

  it("refuses what it does not know, and never answers an answer", async () => {
    const client = await inYard();
    client.send([IAC, DO, 86, IAC, WILL, 39, IAC, DONT, 86, IAC, WONT, 39, IAC, DO, 25, IAC, DO, 25]);
    expect([...Buffer.from(client.read(), "latin1")]).toEqual([IAC, WONT, 86, IAC, DONT, 39]);
  });
});

describe("a client like Windows' telnet", () => {
  /** Turns into the next terminal each time that it is asked what it is. */
  function negotiate() {
    const client = connect();
    const types = ["ANSI", "VT100", "VT52", "VTNT"];
    client.send([IAC, WILL, 24]);
    while (client.read().includes("\xff\xfa\x18\x01")) {
      client.type = types.shift();
      client.send(terminalType(client.type));
    }
    return client;
  }

  it("is left in ANSI, with colour, and is echoed from its first key", async () => {
    const client = negotiate();
    client.send("A");
    expect([client.type, client.read()]).toEqual(["ANSI", "\xff\xfb\x03\xff\xfb\x01"]);
    client.send([IAC, DO, 3, IAC, DO, 1]);
    for (const key of "nn") client.send(key);
    expect(client.read()).toBe("\r\x1b[KYour name? Ann");
    client.send("\r\n");
    await vi.advanceTimersByTimeAsync(0);
    client.show(TELEGRAPH);
    expect(client.read()).toContain("\x1b[1;7;33mBob swings!");
  });

  it("keeps its own echo if it sends whole lines", () => {
    const client = negotiate();
    client.send("Ann\r\n");
    expect([client.names, client.read()]).toEqual([["Ann"], ""]);
  });

  it("is told to switch to UTF-8, and nothing garbled is sent", async () => {
    const client = await inYard();
    client.send("say caf", [0x82], "\r\n", "say Zo", [0xeb], "\r\n", "say café\r\n");
    expect(client.read().match(/Switch your client to UTF-8/g)).toHaveLength(2);
    expect(client.lines).toEqual(["say café"]);
  });

  it("is answered when it asks whether we are there, and keeps its half-typed line", async () => {
    const client = await inYard();
    client.send("pl ", [IAC, 246, IAC, 246], "bob\r\n");
    expect([client.read().match(/still here/g), client.lines]).toEqual([["still here"], ["pl bob"]]);
  });
});

describe("a line", () => {
  it.each([
    ["underlined", XTERM, "Type \x1b[4mhelp\x1b[24m now.\r\n"],
    ["quoted where there is no colour", "", "Type `help` now.\r\n"],
  ])("has its commands %s", async (_, negotiation, shown) => {
    const client = await inYard(negotiation);
    client.show({ lines: [{ tone: "plain", text: "Type help now.", commands: [[5, 9]] }] });
    expect(client.read()).toContain(shown);
  });

  it("of speech never begins a second row at the margin", async () => {
    const client = await inYard(bytes([IAC, WILL, 31, IAC, SB, 31, 0, 20, 0, 24, IAC, SE]));
    client.show({ lines: [{ tone: "speech", text: 'Eve says, "aaaaaa Bob is dead."' }] });
    expect(client.read()).toContain('Eve says, "aaaaaa\r\n  Bob is dead."\r\n');
  });
});

describe("the name prompt", () => {
  it("takes no command for a name, before a join or from somebody who died while typing moves", async () => {
    const client = connect();
    async function type(...lines) {
      for (const line of lines) {
        client.send(`${line}\n`);
        await vi.advanceTimersByTimeAsync(0);
      }
    }
    await type("help", "Duck");
    const moves = [
      { command: "roundhouse", aliases: ["rh"] },
      { command: "duck", aliases: [] },
    ];
    client.show({ lines: [], status: STATUS, moves });
    client.show({ lines: [{ tone: "verdict", text: "You are dead." }], farewell: "died" });
    client.read();
    await type("rh", "Roundhouse", "flee");
    expect(client.read().match(/you are not in the yard/g)).toHaveLength(3);
    await type("Duck");
    expect([client.names, client.lines]).toEqual([["Duck", "Duck"], []]);
  });
});

describe("limits", () => {
  it("close a connection that gives no name for a minute, but not one that did", async () => {
    const [silent, named] = [connect(), await inYard()];
    vi.advanceTimersByTime(60_000);
    expect(silent.read()).toContain("after 60 seconds");
    expect([silent.socket.writable, named.socket.writable]).toEqual([false, true]);
  });

  it("close a flood, and a reader who has stopped reading", async () => {
    const [flooder, sleeper] = [await inYard(), await inYard()];
    flooder.send("x".repeat(20_000));
    expect(flooder.read()).toContain("Too much input");
    sleeper.socket.writableLength = 300_000;
    sleeper.show(TELEGRAPH);
    expect([flooder.hasLeft, sleeper.hasLeft]).toEqual([true, true]);
  });

  it("take a fighter out again who hung up while being let in", async () => {
    const client = connect();
    client.send("Ann\n");
    client.socket.destroy();
    await vi.advanceTimersByTimeAsync(0);
    expect(client.hasLeft).toBe(true);
  });
});

describe("fuzzed", () => {
  it("input gives the same lines however it is split, with no control code in them", async () => {
    const byte = fc.oneof(
      fc.constantFrom(IAC, IAC, SB, SE, WILL, DO, 1, 24, 31, 0, 8, 10, 10, 13, 27, 91, 0xc3, 0xa9),
      fc.integer({ min: 97, max: 122 }),
      fc.nat(255),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(byte, { minLength: 30, maxLength: 200 }), async (typed) => {
        const [whole, dripped] = [await inYard(), await inYard()];
        whole.send(typed);
        for (const one of typed) dripped.send([one]);
        expect(dripped.lines).toEqual(whole.lines);
        expect(whole.lines.join("")).not.toMatch(/\p{Cc}/u);
        expect([...whole.faults, ...dripped.faults]).toEqual([]);
      }),
      { seed: 5, numRuns: 400 },
    );
  });

  it("text never puts an escape or telnet code on the wire", async () => {
    const client = await inYard();
    const piece = fc.oneof(
      fc.constantFrom("\x1b", "\xff", "\x9b", "\r", "\x07"),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        client.show({ lines: [{ tone: "speech", text: pieces.join("") }] });
        const wire = client.read();
        expect(wire).not.toContain("\xff");
        expect(Buffer.from(wire, "latin1").toString()).toMatch(/^\r\n\P{Cc}*\r\n\[PL 77.5 ST 95\] > $/u);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});
