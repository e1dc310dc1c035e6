import { hasRun, leader, otherSeat, type Seat, SIDE } from "@hedgerow/shared/duel";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import { inSuddenDeath, onLastPost } from "../../session/view.ts";
import { CALLS, type CallKey, type Mood, TALK } from "../../ui/text/calls.ts";
import { metres, nameOf } from "../../ui/text/names.ts";

export interface Said {
  key: CallKey;
  /** Whose doing it was. */
  seat: Seat | null;
  heading: string;
  remark: string;
}

/** Chooses words for a bout's events, and goes through all that it has for an occasion before repeating any. */
export class Commentator {
  private readonly turns = new Map<readonly string[], number>();
  private readonly start: number;
  private timeCalled = false;

  constructor(start: number) {
    this.start = start;
  }

  call(event: BoutEvent, view: BoutView): Said | null {
    switch (event.kind) {
      case "salute":
        return this.salute(view);
      case "allez":
      case "clash":
        return this.say(event.kind, view);
      case "parry":
        return this.say("parry", view, event.seat);
      case "short":
        return this.say(event.crowded ? "crowded" : "short", view, event.seat);
      case "touch":
        return this.touch(view, event.seat);
      case "over":
        return this.say(view.result?.reason ?? "hedge", view, event.seat);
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
    if (view.exchanges.length === 0) {
      const key = view.mySeat && ({ player: "openingLeft", rival: "openingRight" } as const)[view.mySeat];
      return this.say(key ?? "opening", view);
    }
    const seat = onLastPost(view);
    return seat && this.say("lastPost", view, seat);
  }

  private touch(view: BoutView, seat: Seat): Said {
    const touches = view.exchanges.filter((one) => one.verdict === "TOUCH");
    const last = touches.at(-1);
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
    return { key, seat, heading, remark };
  }

  private next(lines: readonly string[]): string {
    const turn = this.turns.get(lines) ?? this.start;
    this.turns.set(lines, turn + 1);
    return lines[turn % lines.length] ?? "";
  }
}
