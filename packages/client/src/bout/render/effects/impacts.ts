import { otherSeat, Random, type Seat } from "@hedgerow/shared/duel";
import { BLOW_SECONDS } from "../../../session/ceremony-timing.ts";
import type { BoutEvent, BoutView } from "../../../session/session.ts";
import type { Figure } from "../art/figures/figure.ts";
import { TAU } from "../art/garden/maths.ts";
import { DEPTH } from "../art/garden/plot.ts";
import { PICKET_PITCH, POST_HEIGHT } from "../art/garden/timber.ts";
import { css, PALETTE } from "../art/palette.ts";
import { POST_DEPTH, struckX } from "../boundary.ts";
import { isLastTouch } from "../camera.ts";
import type { Frame } from "../frame.ts";
import { type Particle, Particles } from "./particles.ts";
import { Shake } from "./shake.ts";

export type Blades = Record<Seat, Figure["blade"]>;

const WHITE = "#fffdf2";
const CREAM = css(PALETTE.cream);
const GOLD = css(PALETTE.gold);
const TURF = ["#5c4028", "#4f8a3c", "#7a5636", "#a4cc58"];

/** How fast things fly during the last touch. */
const SLOW = 0.22;

/** All that flies, flashes and shakes. Each burst answers one event, and reduced motion leaves only a still flash. */
export class Impacts {
  readonly particles = new Particles();
  readonly shake = new Shake();
  private readonly random = new Random(1);
  private still = false;
  private cut: number | null = null;
  private sincePost = Number.POSITIVE_INFINITY;

  update(frame: Frame, events: readonly BoutEvent[], blades: Blades, seconds: number): void {
    const { view, ground } = frame;
    this.still = frame.still;
    if (view.cut !== this.cut) {
      this.cut = view.cut;
      this.particles.clear();
      this.shake.stop();
    }
    this.particles.update(seconds * (isLastTouch(view) ? SLOW : 1));
    for (const event of events) this.answer(event, view, blades);
    const justPlanted = ground.sincePost >= 0 && (this.sincePost < 0 || ground.sincePost < this.sincePost);
    this.sincePost = ground.sincePost;
    if (justPlanted) this.tearDown(ground.to, ground.from);
    if (ground.blow) this.hammer(frame);
    if (!this.still) this.shake.apply(frame.lens, seconds);
  }

  private answer(event: BoutEvent, view: BoutView, blades: Blades): void {
    if (event.kind === "windup" && event.action !== "parry") {
      const { x, facing } = view[event.seat];
      this.kickTurf(x - facing * 0.35, -facing, event.action === "lunge" ? 14 : 4);
    } else if (event.kind === "steel") {
      const { player, rival } = blades;
      const stopped = view.player.phase === "recover" ? player : rival;
      if (event.clash) this.steel(event.x, (player.tipY + rival.tipY) / 2, 1.35);
      else this.steel(stopped.tipX, stopped.tipY, 1);
    } else if (event.kind === "touch") {
      const foe = view[otherSeat(event.seat)];
      const isRiposte = view.exchanges.findLast((one) => one.verdict === "TOUCH")?.riposte;
      const force = view.winner ? 1.6 : isRiposte ? 1.35 : 1;
      // A confirmed touch may come after the blade has moved on, so the burst belongs to the body.
      const y = Math.max(-1.5, Math.min(-0.8, blades[event.seat].tipY));
      this.touch(event.seat, foe.x + foe.facing * 0.15, y, -foe.facing, force);
      this.kickTurf(foe.x, -foe.facing, 16);
    }
  }

  /** Throws `count` copies of `particle` in a fan `spread` radians either side of `aim`. */
  private spray(
    count: number,
    aim: number,
    spread: number,
    speed: number,
    colours: readonly string[],
    particle: Omit<Particle, "colour">,
  ): void {
    if (this.still) return;
    const { random } = this;
    for (let one = 0; one < count; one++) {
      const angle = aim + random.between(-spread, spread);
      const pace = speed * random.between(0.35, 1);
      this.particles.add({
        ...particle,
        colour: colours[one % colours.length] ?? WHITE,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace,
        size: particle.size * random.between(0.65, 1.25),
        life: particle.life * random.between(0.6, 1.1),
        spin: random.between(-14, 14),
      });
    }
  }

  private flash(x: number, y: number, size: number, colour: string, depth = 1): void {
    const spin = this.random.between(-0.3, 0.3);
    this.particles.add({ shape: "star", colour, x, y, size, life: 0.2, spin, depth });
    this.particles.add({ shape: "star", colour: WHITE, x, y, size: size * 0.62, life: 0.17, spin, depth });
  }

  private steel(x: number, y: number, force: number): void {
    this.flash(x, y, 0.42 * force, GOLD);
    const spark = { shape: "spark", x, y, size: 0.016, life: 0.5, gravity: 7, drag: 3 } as const;
    this.spray(22 * force, -TAU / 4, TAU * 0.42, 8 * force, [WHITE, GOLD, "#ff9c3c"], spark);
    this.shake.add(0.45 * force);
  }

  private touch(seat: Seat, x: number, y: number, dir: number, force: number): void {
    const colour = css(PALETTE[seat]);
    const aim = dir > 0 ? -0.35 : Math.PI + 0.35;
    if (!this.still)
      this.particles.add({
        shape: "ring",
        colour: force > 1 ? GOLD : CREAM,
        x,
        y,
        size: 0.8 * force,
        life: 0.3,
      });
    this.flash(x, y, 0.24 + 0.18 * force, colour);
    this.spray(10 * force, aim, 0.7, 11, [WHITE], { shape: "spark", x, y, size: 0.018, life: 0.25, drag: 5 });
    const petal = { shape: "chip", x, y, size: 0.045, life: 1.1, gravity: 3.2, drag: 3.4 } as const;
    this.spray(16 * force, aim, 1.3, 7, [colour, CREAM, colour], petal);
    this.shake.add(Math.min(1, 0.68 * force));
  }

  private kickTurf(x: number, dir: number, count: number, depth = 1): void {
    const aim = -TAU / 4 + dir * 0.75;
    this.spray(count, aim, dir ? 0.5 : 1.1, 3.8, TURF, {
      shape: "chip",
      x,
      y: -0.02,
      size: 0.036,
      life: 0.62,
      gravity: 11,
      depth,
    });
    this.spray(count / 5, aim + dir * 0.5, 0.3, 1.2, [CREAM], {
      shape: "puff",
      x,
      y: -0.06,
      size: 0.11,
      life: 0.45,
      drag: 3,
      depth,
    });
  }

  /** The pickets between `left` and `right` stand on ground that the player has just lost. */
  private tearDown(left: number, right: number): void {
    for (let x = left; x < right; x += PICKET_PITCH) {
      const picket = {
        shape: "chip",
        x,
        y: -0.3,
        size: 0.1,
        stretch: 5.5,
        life: 0.95,
        gravity: 13,
        depth: DEPTH.fence,
      } as const;
      this.spray(1, -TAU / 4 - 0.25, 0.4, 6, [CREAM], picket);
    }
  }

  private hammer({ ground, view }: Frame): void {
    const x = struckX(ground);
    if (this.still) return;
    this.flash(x, -POST_HEIGHT - 0.1, 0.26, GOLD, POST_DEPTH);
    this.kickTurf(x, 0, 9, POST_DEPTH);
    this.shake.add(view.winner ? 0.7 : 0.36);
    if (!view.winner || ground.sincePost < BLOW_SECONDS[1]) return;
    const petal = {
      shape: "chip",
      x,
      y: -0.8,
      size: 0.06,
      life: 4.5,
      gravity: 1.3,
      drag: 1.7,
      depth: 0.9,
    } as const;
    this.spray(130, -TAU / 4, 1.05, 11, [css(PALETTE[view.winner]), CREAM, GOLD], petal);
  }
}
