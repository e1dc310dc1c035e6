import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { removeFolder, tempFolder } from "../../../../testkit/processes.ts";
import { openWordFilter, wordFilter } from "./word-filter.ts";

const CONTENT_DIR = tempFolder("words");
afterAll(() => removeFolder(CONTENT_DIR));
const names = (text) => text.split(/,\s+/);

function withFile(contents, WORD_FILTER = "on") {
  writeFileSync(join(CONTENT_DIR, "words.txt"), contents);
  return openWordFilter({ CONTENT_DIR, WORD_FILTER });
}

it("passes ordinary names that contain a rude word", () => {
  const ordinary =
    names(`Scunthorpe, Dickens, Hancock, Cassandra, Penistone, Clitheroe, Lightwater, Sussex, Essex,
    Cockburn, Cockermouth, Babcock, Hitchcock, Peacock, Dickson, Dickinson, Riddick, Dick Turpin, Dick Van Dyke,
    Cummings, Cumming, Cumberbatch, Fagan, Fagin, Titus, Tito, Assad, Assange, Asser, Hassan, Douglass, Analise,
    Analía, Manali, Ana L., Janus, Arsène, Fukuda, Fukuyama, Fu Ping, Yamashita, Shittu, Kshitij, Pornchai,
    Semenov, Sexton, Wankel, Pissarro, Negroponte, Kikelomo, Nigel, Nigar, Finnigan, Slutsky, Draper, Therapist,
    John Lee Hooker, Ngọc Bích, Vince Stone, Margaret Ardern, Marc Untermann, Bob Itchen, Abbot,
    Zoë, O’Brien, שרה, 李, 🌹, Player 455`);
  expect(ordinary.filter(wordFilter())).toEqual([]);
});

it("refuses abuse, however it is spelt", () => {
  const rude =
    names(`fuck, FUCK you, motherfucker, xXfuckXx, f u c k, f.u.c.k, fuuuck, fück, ｆｕｃｋ, fu\u200dck, fuсk,
    shit, sh1t, $hit, Shithead, bullshit, cunt, Ann the Cunt, b1tch, asshole, a55hole, Big Dick, dickhead, cocksucker,
    wanker, twat, nigger, n1gger, faggot, retard, whore, slut69, rapist, penis, pussy, dildo, PornStar`);
  const filter = wordFilter();
  expect(rude.filter((name) => !filter(name))).toEqual([]);
  expect(filter("fuck")).toBe("That name will not do in polite company. Choose another.");
});

it("takes a host's words from a file as Notepad saves it", async () => {
  const filter = await withFile(
    "\ufeff# Ours\r\nLeylandii  # the worst\r\n\r\nдурак\r\nground elder\r\n+ Wank\r\n",
  );
  const tried = names("BigL3ylandiii, ДУРАК, Ground-Elder, shit, Elder, Ann Wank, Ann");
  expect(tried.filter(filter)).toEqual(tried.slice(0, 4));
});

it("lets a host refuse a word that the stock list allows", async () => {
  const tried = names("Ann is a dyke, Hooker, Dildora");
  expect(tried.filter(await withFile("dyke"))).toEqual(["Ann is a dyke"]);
});

it("needs no file, and can be turned off", async () => {
  expect(
    (await openWordFilter({ CONTENT_DIR: join(CONTENT_DIR, "none"), WORD_FILTER: "on" }))("shit"),
  ).toBeDefined();
  expect((await withFile("weed", "off"))("shit weed")).toBeUndefined();
});

it.each([
  ["weed\ndock, thistle", "words.txt:2: give each word a line of its own"],
  ["***", "words.txt:1: there is no word here"],
  [Buffer.from("weed", "utf16le"), "words.txt is not UTF-8 text"],
  ["weed\n".repeat(20_000), "words.txt is over 64 kB"],
])("names the fault in a file: %#", (contents, fault) => expect(withFile(contents)).rejects.toThrow(fault));
