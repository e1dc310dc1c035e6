/** A reference: our rules in the usual Colyseus room, with an input every tick, a timer for each room and 60 Hz patches. */
import { createServer } from "node:http";
import { createHistogram } from "node:perf_hooks";
import { type Client, Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type Intent, type Intents, SEATS, TICK_MS } from "@hedgerow/shared/duel";
import { DuelMatch } from "@hedgerow/shared/match";
import { announce } from "./reference.ts";

const lateness = createHistogram();
const FencerState = schema(
  { x: t.number(), action: t.string(), phase: t.string(), phaseTime: t.number(), touches: t.uint16() },
  "Fencer",
);
const State = schema(
  {
    line: t.number(),
    state: t.string(),
    fxSeq: t.uint32(),
    fxEvent: t.string(),
    player: FencerState,
    rival: FencerState,
  },
  "State",
);

class UsualRoom extends Room {
  override state = new State();
  override patchRate = TICK_MS;

  override onCreate(): void {
    const { state } = this;
    const match = new DuelMatch();
    const intents: Intents = {};
    let lastMs = performance.now();
    this.onMessage("intent", (client: Client, intent: Intent) => {
      const seat = this.clients[0] === client ? "player" : "rival";
      intents[seat] = { move: intent.move, commit: intent.commit ?? intents[seat]?.commit };
    });
    this.setSimulationInterval(() => {
      // Such a timer drifts, so it is only held to its own last tick: a kinder measure than ours.
      const nowMs = performance.now();
      lateness.record(Math.max(1, Math.round((nowMs - lastMs - TICK_MS) * 1000)));
      lastMs = nowMs;
      if (match.winner) match.restart();
      match.step(intents);
      state.assign({ line: match.line, state: match.state, fxSeq: match.fxSeq, fxEvent: match.fxEvent });
      for (const seat of SEATS) {
        const { x, action, phase, phaseTime, touches } = match[seat];
        state[seat].assign({ x, action, phase, phaseTime: phase === "guard" ? 0 : phaseTime, touches });
        intents[seat] = { move: intents[seat]?.move ?? 0 };
      }
    }, TICK_MS);
  }
}

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
});
server.define("duel", UsualRoom);
await server.listen(0, "127.0.0.1");
announce(http, lateness);
