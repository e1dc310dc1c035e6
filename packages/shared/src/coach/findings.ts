import type { Rules } from "../duel/rules.ts";
import { reachOf } from "../duel/strokes.ts";
import type { AttackName, Exchange, Seat } from "../duel/terms.ts";

/** Each is `count` of `of`. "You" is the fencer whom the findings are for. */
export type FindingKind =
  /** Of your attacks with `stroke`: short, by `metres` on average; crowded; parried. */
  | "short"
  | "crowded"
  | "parried"
  /** Of your attacks: made with `stroke`. */
  | "oneStroke"
  /** Of the foe's touches: made with `stroke`; as you recovered; by a sweep through your parry; by a riposte. */
  | "hurtBy"
  | "caughtOpen"
  | "swept"
  | "riposted"
  /** Of your parries that stopped a blade: not followed by a scoring riposte; followed by one. */
  | "ripostesMissed"
  | "ripostes"
  /** Of the foe's attacks that met nobody: not punished in time; punished. */
  | "unpunished"
  | "punished"
  /** Of the foe's plain thrusts and lunges that reached you: parried. */
  | "parries"
  /** Of your touches: made with `stroke`. */
  | "bestStroke"
  /** Of your attacks, and of the foe's: touches. */
  | "landed"
  | "conceded";

/** A count from one bout's exchanges, and never a guess. */
export interface Finding {
  kind: FindingKind;
  tone: "fault" | "merit" | "plain";
  count: number;
  of: number;
  stroke: AttackName | null;
  metres: number;
}

const ATTACKS: readonly AttackName[] = ["thrust", "sweep", "lunge"];
/** Once is chance, not a habit. */
const HABIT = 2;

type Test = (one: Exchange) => boolean;
type Weighed = Finding & { weight: number };

const is =
  (...verdicts: Exchange["verdict"][]): Test =>
  (one) =>
    verdicts.includes(one.verdict);
const not =
  (test: Test): Test =>
  (one) =>
    !test(one);

/** Everything that is worth saying, the weightiest first. */
export function allFindings(exchanges: readonly Exchange[], seat: Seat, rules: Rules): Finding[] {
  const mine = exchanges.filter((one) => one.seat === seat);
  const his = exchanges.filter((one) => one.seat !== seat);
  const [myTouches, hisTouches] = [mine.filter(is("TOUCH")), his.filter(is("TOUCH"))];
  const found: Weighed[] = [];

  /** Notes a habit if `test` holds for at least `share` of `among`. `worth` is what each case weighs. */
  const noting =
    (tone: Finding["tone"]) =>
    (kind: FindingKind, among: Exchange[], test: Test, share: number, worth: number, stroke?: AttackName) => {
      const cases = among.filter(test);
      const count = cases.length;
      if (tone !== "plain" && (count < HABIT || count < share * among.length)) return;
      const beyond = cases.reduce((sum, one) => sum + one.gap - reachOf(one.action, one.riposte, rules), 0);
      const metres = kind === "short" ? beyond / count : 0;
      found.push({
        kind,
        tone,
        count,
        of: among.length,
        stroke: stroke ?? null,
        metres,
        weight: count * worth,
      });
    };
  const [fault, merit, plain] = [noting("fault"), noting("merit"), noting("plain")];

  /** The next touch after one of the foe's attacks, if it was yours and the foe had not attacked again. */
  const answered = (one: Exchange): Exchange | undefined => {
    const next = exchanges.slice(exchanges.indexOf(one) + 1).find(is("TOUCH"));
    if (!next || next.seat !== seat) return undefined;
    const again = his.some(({ seq }) => seq > one.seq && seq < next.seq);
    return again ? undefined : next;
  };
  const punished: Test = (one) => {
    const touch = answered(one);
    return touch?.intoPhase === "recover" && touch.into === one.action;
  };
  const riposted: Test = (one) => answered(one)?.riposte === true;

  for (const stroke of ATTACKS) {
    const made: Test = (one) => one.action === stroke;
    fault("short", mine.filter(made), is("SHORT"), 0.25, 1.1, stroke);
    fault("crowded", mine.filter(made), is("CROWDED"), 0.2, 1.1, stroke);
    fault("parried", mine.filter(made), is("PARRIED"), 0.25, 1.3, stroke);
    if (mine.length >= 8) fault("oneStroke", mine, made, 0.85, 0.2, stroke);
    fault("hurtBy", hisTouches, (one) => made(one) && !one.riposte, 0.4, 0.8, stroke);
    merit("bestStroke", myTouches, made, 0.5, 0.4, stroke);
  }
  fault("caughtOpen", hisTouches, (one) => one.intoPhase === "recover" && !one.riposte, 0.3, 1);
  fault("riposted", hisTouches, (one) => one.riposte, 0.25, 1.2);
  const throughParry: Test = ({ action, into, intoPhase }) =>
    action === "sweep" && into === "parry" && intoPhase !== "recover";
  fault("swept", hisTouches, throughParry, 0, 1.5);

  const [stopped, whiffs] = [his.filter(is("PARRIED")), his.filter(is("SHORT", "CROWDED"))];
  fault("ripostesMissed", stopped, not(riposted), 0.51, 1.5);
  merit("ripostes", stopped, riposted, 0.5, 2);
  fault("unpunished", whiffs, not(punished), 0.6, 0.7);
  merit("punished", whiffs, punished, 0.41, 1.5);
  const parriable = his.filter(
    (one) => one.action !== "sweep" && !one.riposte && is("TOUCH", "PARRIED")(one),
  );
  merit("parries", parriable, is("PARRIED"), 0.4, 1);
  plain("landed", mine, is("TOUCH"), 0, 0);
  plain("conceded", his, is("TOUCH"), 0, 0);

  return found.sort((a, b) => b.weight - a.weight).map(({ weight: _, ...finding }) => finding);
}

/** Findings that would tell the same story twice. */
const SAME_STORY: Partial<Record<FindingKind, FindingKind>> = {
  riposted: "parried",
  oneStroke: "bestStroke",
};
const topicOf = ({ kind }: Finding): FindingKind => SAME_STORY[kind] ?? kind;

/** Two or three things for `seat` to take from a bout: a merit if there is one, and the costliest faults. None if nobody attacked. */
export function findingsOf(exchanges: readonly Exchange[], seat: Seat, rules: Rules): Finding[] {
  if (exchanges.length === 0) return [];
  const all = allFindings(exchanges, seat, rules).filter(
    (one, at, list) => list.findIndex((other) => topicOf(other) === topicOf(one)) === at,
  );
  const toned = (tone: Finding["tone"]) => all.filter((one) => one.tone === tone);
  const [merits, faults] = [toned("merit"), toned("fault")];
  const habits = [...merits.slice(0, Math.max(1, 3 - faults.length)), ...faults].slice(0, 3);
  return habits.length >= 2 ? habits : [...habits, ...toned("plain")];
}
