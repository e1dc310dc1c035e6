import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { findProgram, lacks } from "../../testkit/programs.ts";
import { startServer, until } from "../../testkit/server.ts";
import { listener, roomPlayer, telnetPlayer } from "./players.ts";

let server;
const home = tempFolder("home");
const programs = [];
beforeAll(async () => {
  server = await startServer({ TELNET_PORT: "0" });
});
afterAll(async () => {
  for (const program of programs) program.kill("SIGKILL");
  await server.stop();
  removeFolder(home);
});

/** Runs a program on a terminal of its own, as a person would. */
function atTerminal(command) {
  const env = { PATH: process.env.PATH, HOME: home, TERM: "xterm-256color", LANG: "C.UTF-8" };
  const program = spawn(
    findProgram("script"),
    ["-qfc", `stty rows 30 cols 100; exec ${command}`, "/dev/null"],
    { env },
  );
  programs.push(program);
  let raw = "";
  program.stdout.setEncoding("utf8").on("data", (chunk) => {
    raw += chunk;
  });
  return {
    raw: () => raw,
    hears: listener(() => stripVTControlCharacters(raw)),
    press: (keys) => program.stdin.write(keys),
  };
}

describe("the room", () => {
  it("refuses a bad arrival in plain words, and a second yard", async () => {
    const ann = await telnetPlayer(server.telnetPort, "Ann");
    const client = new Client(server.url);
    await expect(client.joinOrCreate("yard", { name: "ANN" })).rejects.toThrow("already here");
    await expect(client.joinOrCreate("yard", {})).rejects.toThrow("join with a name");
    await expect(client.joinOrCreate("yard", { name: "Al", protocol: 2 })).rejects.toThrow("Reload it");
    await expect(client.create("yard", { name: "Al" })).rejects.toThrow("already open");
    ann.type("score");
    await ann.hears("100 of 100");
  });

  it("lists who is here in its state, and frees the foe of whoever is cut off at either door", async () => {
    const others = [await telnetPlayer(server.telnetPort, "Dan"), await roomPlayer(server.url, "Dot")];
    for (const [index, other] of others.entries()) {
      const cat = await roomPlayer(server.url, `Cat${index}`);
      other.type(`pl cat${index}`);
      const name = await until("the fight", () => cat.room.state.fighters?.get(`Cat${index}`)?.foe);
      other.leave();
      await cat.hears(`${name} leaves the yard, and the fight with it.`);
      expect(cat.frames.findLast(({ status }) => status).status.mode).toBe("normal");
      await until("the roster", () => !cat.room.state.fighters.has(name));
    }
  });

  it("refuses an abusive name at both doors, and takes an ordinary one that has a rude word in it", async () => {
    await expect(roomPlayer(server.url, "Sh1thead")).rejects.toThrow("polite company");
    const player = await telnetPlayer(server.telnetPort);
    player.type("wanker");
    await player.hears("polite company");
    player.type("Scunthorpe");
    await player.hears("Welcome, Scunthorpe. Type `help` to learn");
  });

  it("holds a fighter who has a secret through a drop, but not through a goodbye", async () => {
    const [ida, jon] = [
      await roomPlayer(server.url, "Ida", { secret: "s" }),
      await roomPlayer(server.url, "Jon"),
    ];
    ida.leave();
    await until("the drop", () => jon.room.state.fighters?.get("Ida")?.resting);
    const back = await roomPlayer(server.url, "Ida", { secret: "s", after: 0 });
    back.type("score");
    await back.hears("100 of 100");
    await back.room.leave();
    await jon.hears("Ida leaves the yard.");
    await expect(roomPlayer(server.url, "Ida", { secret: "s", after: 0 })).rejects.toMatchObject({
      code: 410,
    });
  });

  it("knows an address at either door, and so knows somebody who comes straight back under a new name", async () => {
    const [kim, troll] = [await roomPlayer(server.url, "Kim"), await roomPlayer(server.url, "Troll")];
    kim.type("ignore troll");
    await kim.hears("You ignore Troll");
    troll.type("quit");
    await kim.hears("Troll leaves the yard.");
    const ogre = await telnetPlayer(server.telnetPort, "Ogre");
    ogre.type("pl kim");
    await ogre.hears("Kim is ignoring you.");
  });

  it("carries no code from one player to another's terminal", async () => {
    const [eve, fay] = [await roomPlayer(server.url, "Eve"), await telnetPlayer(server.telnetPort, "Fay")];
    eve.type("say caf\xe9 \x1b[2J\xff\xf4\x07\r\nbye");
    await fay.hears('Eve says, "café [2Jÿô bye"');
  });
});

describe.skipIf(lacks("the Yard in MUD clients", "script", "tt++", "telnet", "nc"))("real clients", () => {
  it.each([
    ["telnet", (port) => `telnet 127.0.0.1 ${port}`, true],
    ["tintin", (port) => `${findProgram("tt++")} -G -e '#session yard 127.0.0.1 ${port}'`, true],
    ["nc", (port) => `nc 127.0.0.1 ${port}`, false],
  ])("%s shows a telegraph in mid-line, and the line survives", async (name, command, inColour) => {
    const foe = await roomPlayer(server.url, `${name}Foe`);
    const player = atTerminal(command(server.telnetPort));
    await player.hears("Your name?");
    player.press(`${name}\r`);
    await player.hears(`Welcome, ${name}.`);
    await player.hears("[PL 100 ST 100] >");
    player.press("say hx\x7falf a");
    await player.hears("alf a");

    foe.type(`pl ${name}`);
    await player.hears("draws back a LEFT fist!");
    await player.hears(name === "telnet" ? "Foe 100] > say half a" : "hits you for 22.5");
    player.press(" line\r");
    await foe.hears(`${name} says, "half a line"`);
    expect(player.raw().includes(`33m${name}Foe draws back`)).toBe(inColour);
    player.press("quit\r");
    await foe.hears(`${name} leaves the yard`);
  });
});

describe("SIGTERM", () => {
  it("tells the players at both doors, and exits 0", async () => {
    const [gus, hal] = [await roomPlayer(server.url, "Gus"), await telnetPlayer(server.telnetPort, "Hal")];
    gus.type("pl hal");
    await hal.hears("Gus comes for you!");
    expect(await server.kill("SIGTERM")).toBe(0);
    for (const player of [gus, hal]) await player.hears("The server is restarting");
    expect(gus.frames.at(-1).farewell).toBe("shutdown");
    expect(server.logs().filter(({ level }) => level !== "info")).toEqual([]);
  });
});
