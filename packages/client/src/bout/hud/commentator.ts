import { type Exchange, hasRun, leader, otherSeat, type Seat, SIDE } from "@hedgerow/shared/duel";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import { inSuddenDeath, onLastPost } from "../../session/view.ts";
import { CALLS, type CallKey, type Mood, TALK } from "../../ui/text/calls.ts";
import { causeOf } from "../../ui/text/causes.ts";
import { GOAL, WARM_UP } from "../../ui/text/first-bout.ts";
import { metres, nameOf } from "../../ui/text/names.ts";

export interface Said {
  key: CallKey;
  /** Whose doing it was. */
  seat: Seat | null;
  heading: string;
  /** Why, in plain words. It is empty where the remark itself says why. */
  cause: string;
  remark: string;
}

const isTouch = ({ verdict }: Exchange): boolean => verdict === "TOUCH";

/** Gives a call the cause of the latest exchange that `matches`. */
function because(said: Said, { exchanges, rules }: BoutView, matches: (one: Exchange) => boolean): Said {
  const exchange = exchanges.findLast(matches);
  return exchange ? { ...said, cause: causeOf(exchange, rules) } : said;
}

/** Chooses words for a bout's events, and goes through all that it has for an occasion before repeating any. */
export class Commentator {
  /** The fencer is new, and is told at the first salute what the bout is for. */
  explainsGoal = false;

  private readonly turns = new Map<readonly string[], number>();
  private readonly start: number;
  private timeCalled = false;
  private warmedUp = false;

  constructor(start: number) {
    this.start = start;
  }

  call(event: BoutEvent, view: BoutView): Said | null {
    switch (event.kind) {
      case "salute":
        return this.salute(view);
      case "allez":
        return this.say("allez", view);
      case "clash":
        return because(this.say("clash", view), view, ({ verdict }) => verdict === "CLASH");
      case "parry":
        return because(this.say("parry", view, event.seat), view, ({ verdict }) => verdict === "PARRIED");
      case "short": {
        const said = this.say(event.crowded ? "crowded" : "short", view, event.seat);
        return because(said, view, ({ seat }) => seat === event.seat);
      }
      case "touch":
        return because(this.touch(view, event.seat), view, isTouch);
      case "over": {
        const said = this.say(view.result?.reason ?? "hedge", view, event.seat);
        // This call takes the place of the last touch's.
        return said.key === "hedge" ? because(said, view, isTouch) : said;
      }
      case "riposte":
      case "post":
      case "windup":
      case "steel":
        return null;
    }
  }

  /** Call on every frame. Says, once, why a bout goes on after its time: the clock sends no event. */
  callTime(view: BoutView): Said | null {
    if (view.ticksLeft > 0) this.timeCalled = false;
    if (view.ticksLeft > 0 || view.result || this.timeCalled) return null;
    const seat = leader(view.line);
    if (seat && !hasRun(view[seat].x, view.line, SIDE[seat], view.rules)) return null;
    this.timeCalled = true;
    return this.say(seat ? "standFast" : "suddenDeath", view, seat);
  }

  /** What the neighbour in the rival's seat has to say: on meeting, at the end, and after every third touch. */
  talk(event: BoutEvent, view: BoutView): string | null {
    const { neighbour } = view.rival;
    const touches = view.player.touches + view.rival.touches;
    const lead = -view.line / view.rules.LINE_LIMIT;
    let mood: Mood | undefined;
    if (event.kind === "over" && event.seat) mood = event.seat === "rival" ? "won" : "lost";
    else if (event.kind === "salute" && touches === 0) mood = "greeting";
    else if (event.kind === "post" && !view.winner && touches % 3 === 0) {
      if (lead > 0) mood = lead > 0.6 ? "pressing" : "ahead";
      else mood = lead < -0.6 ? "cornered" : "behind";
    }
    return neighbour && mood ? this.next(TALK[neighbour][mood]) : null;
  }

  private salute(view: BoutView): Said | null {
    if (inSuddenDeath(view)) return this.say("suddenDeath", view);
    if (view.exchanges.length === 0) return this.opening(view);
    const seat = onLastPost(view);
    return seat && this.say("lastPost", view, seat);
  }

  private opening(view: BoutView): Said {
    const key = view.mySeat && ({ player: "openingLeft", rival: "openingRight" } as const)[view.mySeat];
    const said = this.say(key ?? "opening", view);
    const followsWarmUp = this.warmedUp;
    this.warmedUp = view.warmUp;
    if (view.warmUp) return { ...said, heading: WARM_UP.title, cause: WARM_UP.aim };
    const cause = this.explainsGoal && key ? GOAL : "";
    return { ...said, heading: followsWarmUp ? WARM_UP.over : said.heading, cause };
  }

  private touch(view: BoutView, seat: Seat): Said {
    const touches = view.exchanges.filter(isTouch);
    const last = touches.at(-1);
    if (view.warmUp)
      return {
        ...this.say(last?.riposte ? "riposte" : "touch", view, seat),
        remark: this.next(WARM_UP.remarks),
      };
    const before = touches.at(-2)?.line ?? 0;
    let key: CallKey = "touch";
    if (last?.riposte) key = "riposte";
    else if (last?.into === "parry" && last.opening) key = "earlyParry";
    else if (last?.into === "parry" && last.action === "sweep") key = "swept";
    else if (before * SIDE[seat] > 1) key = "reclaim";
    else if (last?.opening && touches.length % 2 === 0) {
      const failed = view.exchanges.findLast((one) => one.seat !== seat);
      key = failed?.verdict === "SHORT" ? "overreach" : "punish";
    }
    return this.say(key, view, seat, view.line - before);
  }

  private say(key: CallKey, view: BoutView, seat: Seat | null = null, gained = 0): Said {
    const blanks: Record<string, string> = seat
      ? { name: nameOf(view[seat]), foe: nameOf(view[otherSeat(seat)]), metres: metres(gained) }
      : {};
    const { heading, remarks } = CALLS[key];
    const remark = this.next(remarks).replace(/\{(\w+)\}/g, (_, blank: string) => blanks[blank] ?? "");
    return { key, seat, heading, cause: "", remark };
  }

  private next(lines: readonly string[]): string {
    const turn = this.turns.get(lines) ?? this.start;
    this.turns.set(lines, turn + 1);
    return lines[turn % lines.length] ?? "";
  }
}
