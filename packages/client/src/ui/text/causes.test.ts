import { STOCK_RULES } from "@hedgerow/shared/duel";
import { expect, test } from "vitest";
import { causeOf } from "./causes.ts";

const THRUST = { verdict: "TOUCH", action: "thrust", riposte: false, into: "", intoPhase: "guard", gap: 2 };

test.for([
  [{}, "Thrust into a foe who had not parried"],
  [{ action: "sweep" }, "Sweep into a foe who stayed in reach"],
  [{ into: "lunge", intoPhase: "windup" }, "Thrust into the windup of a lunge"],
  [{ into: "parry", intoPhase: "recover", opening: true }, "Thrust into the opening after a failed parry"],
  [
    { riposte: true, into: "lunge", intoPhase: "recover" },
    "Riposte by thrust into the recovery from a lunge",
  ],
  [{ action: "sweep", into: "parry", intoPhase: "active" }, "Sweep through a parry"],
  [{ verdict: "PARRIED", into: "parry", intoPhase: "active" }, "Thrust into a parry"],
  [{ verdict: "SHORT", gap: 2.76 }, "Thrust from 21 cm too far"],
  [{ verdict: "CROWDED", gap: 1 }, "No room for a thrust"],
  [{ verdict: "CLASH", into: "lunge", intoPhase: "active" }, "Thrust and lunge landed together"],
])("%o", ([changes, cause]) => {
  expect(causeOf({ ...THRUST, ...changes }, STOCK_RULES)).toBe(cause);
});
