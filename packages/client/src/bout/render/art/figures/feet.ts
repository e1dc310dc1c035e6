import { clamp, lerp, type Pose, smooth } from "./pose.ts";

/** In lawn centimetres along the fencer's own forward axis, so that a planted foot keeps one `at`. */
interface Foot {
  at: number;
  lift: number;
  toe: number;
  /** How much of a step has been made, from 0; 1 once the foot is down. */
  stepped: number;
  from: number;
  /** The pose itself has the foot in the air. */
  raised: boolean;
}

const STEP_TICKS = 6.5;
/** How far from its place in the pose a foot may stay: at rest, on the move, and when it must wait. */
const SLACK = { still: 7, moving: 9, waiting: 36 };

const standing = (): Foot => ({ at: 0, lift: 0, toe: 0, stepped: 1, from: 0, raised: false });

/** Keeps feet where they were put down, and steps them one at a time after the body: the leading foot first. */
export class Feet {
  readonly front = standing();
  readonly back = standing();

  place(pose: Pose, origin: number): void {
    Object.assign(this.front, standing(), { at: origin + pose.frontX, lift: pose.frontY });
    Object.assign(this.back, standing(), { at: origin + pose.backX, lift: pose.backY });
    this.front.raised = pose.frontY > 0;
    this.back.raised = pose.backY > 0;
  }

  /** Moves the feet on by `ticks` and writes them into `pose`. `pace` is the body's in centimetres a tick, or null in a blow. */
  follow(pose: Pose, origin: number, pace: number | null, ticks: number): void {
    const { front, back } = this;
    const moveFront = () => this.move(front, back, origin + pose.frontX, pose.frontY, pace, ticks);
    const moveBack = () => this.move(back, front, origin + pose.backX, pose.backY, pace, ticks);
    for (const move of (pace ?? 0) < 0 ? [moveBack, moveFront] : [moveFront, moveBack]) move();
    pose.frontX = front.at - origin;
    pose.frontY = front.lift;
    pose.frontToe += front.toe;
    pose.backX = back.at - origin;
    pose.backY = back.lift;
    pose.backToe -= back.toe * 0.7;
    if (!front.raised && !back.raised) pose.hipY += (front.lift + back.lift) * 0.2;
  }

  private move(
    foot: Foot,
    other: Foot,
    wanted: number,
    lift: number,
    stride: number | null,
    ticks: number,
  ): void {
    const pace = stride ?? 0;
    if (lift > 0.5) {
      foot.at = lerp(foot.at, wanted, 1 - 0.35 ** ticks);
      Object.assign(foot, { lift, toe: 0, stepped: 1, raised: true });
      return;
    }
    if (foot.raised) {
      Object.assign(foot, { at: wanted, lift: 0, raised: false });
      return;
    }
    const hurry = clamp(Math.abs(pace) / 4.5, 1, 2);
    const astray = Math.abs(wanted - foot.at);
    if (foot.stepped >= 1) {
      const moving = Math.abs(pace) > 0.3;
      const ahead = moving && (foot.at - wanted) * pace > 0;
      const slack =
        stride === null || other.stepped < 1 || ahead ? SLACK.waiting : moving ? SLACK.moving : SLACK.still;
      if (astray <= slack || ticks === 0) return;
      foot.from = foot.at;
      foot.stepped = 0;
    }
    const rush = astray > 50 ? 1.8 : 1;
    // However long the frame, the foot is seen in the air once.
    foot.stepped = Math.min(foot.stepped === 0 ? 0.8 : 1, foot.stepped + (ticks * hurry * rush) / STEP_TICKS);
    // It comes down ahead of its place by as much as it will be left behind before its next step.
    const landing = wanted + clamp((pace * STEP_TICKS) / hurry, -40, 40) * (1.5 - foot.stepped);
    const arc = foot.stepped < 1 ? Math.sin(foot.stepped * Math.PI) : 0;
    if (ticks > 0) foot.at = lerp(foot.from, landing, smooth(foot.stepped));
    foot.lift = arc * clamp(Math.abs(landing - foot.from) * 0.18, 3, 9);
    foot.toe = arc * 0.4;
  }
}
