import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@hedgerow/shared/duel";
import { until } from "../../testkit/processes.ts";
import { startGame } from "./subject.ts";

const BOUTS = 200;
const CHANGE_EVERY_MS = 400;

/** A steady crowd that keeps leaving, dropping, coming back and asking for rematches. */
export async function soak(minutes: number) {
  const { server, crowd, memory, stop } = await startGame();
  const random = new Random(1);
  const did = { roomsOpened: BOUTS, left: 0, droppedAndCameBack: 0, abandoned: 0 };
  const heapMegabytes: number[] = [];
  const noteHeap = async () => heapMegabytes.push(Math.round((await memory()).heapBytes / 1e5) / 10);

  async function change(): Promise<void> {
    const [bout] = crowd.bouts.splice(Math.floor(random.next() * crowd.bouts.length), 1);
    if (!bout) return;
    const [one] = bout.fencers;
    if (random.chance(0.5)) {
      one.drop();
      await sleep(random.between(100, 3000));
      await one.enter(bout.roomId);
      crowd.bouts.push(bout);
      did.droppedAndCameBack++;
      return;
    }
    const goes = random.chance(0.8) ? "leave" : "drop";
    for (const fencer of bout.fencers) fencer[goes]();
    did[goes === "leave" ? "left" : "abandoned"]++;
    did.roomsOpened++;
    await crowd.open();
  }

  try {
    await crowd.growTo(BOUTS);
    const changes: Promise<void>[] = [];
    const changer = setInterval(() => changes.push(change()), CHANGE_EVERY_MS);
    for (let minute = 0; minute < minutes; minute++) {
      await sleep(60_000);
      await noteHeap();
    }
    clearInterval(changer);
    await Promise.all(changes);
    for (const { fencers } of crowd.bouts) for (const fencer of fencers) fencer.leave();
    const count = (name: string) => server.metric(`hedgerow_${name}`);
    // An abandoned room keeps its result for two minutes. What is still there after three has leaked.
    await until("the rooms to close", async () => (await count("rooms")) === 0, 180_000).catch(() => {});
    return {
      minutes,
      ...did,
      boutsFinished: await count("bouts_total"),
      resultsStored: await count("replays_kept_total"),
      roomsLeft: await count("rooms"),
      roomFaults: await count("room_faults_total"),
      heapMegabytes,
      heapMegabytesWhenEmpty: Math.round((await memory()).heapBytes / 1e5) / 10,
    };
  } finally {
    await stop();
  }
}
