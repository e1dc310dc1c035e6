import type { Browser, CDPSession } from "playwright-core";
import { openPage } from "../../testkit/browser.ts";
import type { Boards } from "./bout.ts";

/** Bouts played before the first reading, so that every screen and sound has been loaded. */
const WARM_UP_BOUTS = 2;

export interface HeapReading {
  rematches: number;
  /** What the page's scripts hold: objects, arrays, strings and closures. */
  dataBytes: number;
  /** What the engine has compiled them to, which grows as functions turn hot. */
  codeBytes: number;
  domNodes: number;
  listeners: number;
}

interface Snapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

async function readHeap(devtools: CDPSession, rematches: number): Promise<HeapReading> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }) => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", keep);
  // A snapshot collects the garbage first.
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", keep);
  const { nodes: domNodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");

  const { snapshot, nodes }: Snapshot = JSON.parse(chunks.join(""));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const reading = { rematches, dataBytes: 0, codeBytes: 0, domNodes, listeners };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf("type")] ?? 0];
    const size = nodes[node + fields.indexOf("self_size")] ?? 0;
    if (type === "code") reading.codeBytes += size;
    // Native nodes are the browser's own: the document, canvases' pixels and audio buffers.
    else if (type !== "native") reading.dataBytes += size;
  }
  return reading;
}

/** Reads the heap on the result page at the start, middle and end. `url` should serve house rules for short bouts. */
export async function measureHeap(browser: Browser, url: string, rematches: number): Promise<HeapReading[]> {
  const page = await openPage(browser, `${url}/#/call/ashcombe`, { viewport: { width: 640, height: 360 } });
  const devtools = await page.context().newCDPSession(page);
  const button = page.getByRole("button", { name: "Rematch" });
  const readings: HeapReading[] = [];
  for (let done = -WARM_UP_BOUTS; ; done++) {
    const press = () => {
      const view = document.querySelector<Boards>(".stage")?.view;
      if (view?.state === "fence") {
        for (const type of ["keydown", "keyup"])
          document.body.dispatchEvent(new KeyboardEvent(type, { code: "KeyK", bubbles: true }));
      }
      return view?.winner && document.querySelector(".result") !== null;
    };
    await page.waitForFunction(press, null, { polling: 50 });
    if (done === 0 || done === Math.floor(rematches / 2) || done === rematches)
      readings.push(await readHeap(devtools, done));
    if (done === rematches) break;
    await button.press("Enter");
    await button.waitFor({ state: "detached" });
  }
  await page.context().close();
  if (page.errors.length > 0) throw new Error(page.errors.join("\n"));
  return readings;
}
