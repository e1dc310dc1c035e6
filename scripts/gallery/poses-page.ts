import { LANE, type NeighbourKey } from "@hedgerow/shared/bots";
import { isAttack } from "@hedgerow/shared/duel";
import { DAYLIGHT } from "../../packages/client/src/bout/render/art/figures/light.ts";
import { CHEST_METRES } from "../../packages/client/src/bout/render/art/figures/measure.ts";
import { drawPortrait } from "../../packages/client/src/bout/render/art/figures/portrait.ts";
import { css, PALETTE } from "../../packages/client/src/bout/render/art/palette.ts";
import { SCENES, type Scene, stage, type Take } from "./poses-scenes.ts";

type Cast = readonly (NeighbourKey | null)[];

const CELL = { width: 6.8, height: 3.8, ground: 3.35 };

/** The measure within which the left-hand fencer's blade lands, as places for the foe's chest. */
function markReach(ctx: CanvasRenderingContext2D, { player }: Take["view"]): void {
  if (!isAttack(player.action) || player.phase === "recover") return;
  const [near, far] = [player.stroke.minReach, player.stroke.reach].map(
    (gap) => player.x + gap - CHEST_METRES,
  );
  if (near === undefined || far === undefined) return;
  ctx.fillStyle = css(PALETTE.cream, 0.7);
  ctx.fillRect(near, 0.3, far - near, 0.06);
  ctx.fillStyle = css(PALETTE.ink, 0.7);
  for (let y = -1.8; y < 0.35; y += 0.12) ctx.fillRect(far - 0.006, y, 0.012, 0.07);
}

function drawCell(
  ctx: CanvasRenderingContext2D,
  { view, figures }: Take,
  title: string,
  centre: number,
  scale: number,
): void {
  const [width, height] = [CELL.width * scale, CELL.height * scale];
  ctx.beginPath();
  ctx.rect(1, 1, width - 2, height - 2);
  ctx.clip();
  ctx.fillStyle = "#b5d3cf";
  ctx.fillRect(0, 0, width, height);
  ctx.fillStyle = css(PALETTE.lawn);
  ctx.fillRect(0, (CELL.ground - 0.5) * scale, width, height);
  ctx.fillStyle = css(PALETTE.ink);
  ctx.font = "14px sans-serif";
  ctx.fillText(title, 8, 18);
  ctx.transform(scale, 0, 0, scale, width / 2 - centre * scale, CELL.ground * scale);
  for (let x = Math.floor(centre - 3); x < centre + 3; x += 0.5) ctx.fillRect(x, 0.38, 0.01, 0.07);
  for (const figure of figures) figure.drawShadow(ctx, DAYLIGHT);
  markReach(ctx, view);
  for (const figure of figures) figure.draw(ctx, DAYLIGHT);
}

function grid(
  count: number,
  columns: number,
  scale: number,
  each: (ctx: CanvasRenderingContext2D, index: number) => void,
): string {
  const canvas = document.createElement("canvas");
  canvas.width = columns * CELL.width * scale;
  canvas.height = Math.ceil(count / columns) * CELL.height * scale;
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("This browser has no 2D canvas.");
  for (let index = 0; index < count; index++) {
    ctx.save();
    ctx.translate((index % columns) * CELL.width * scale, Math.floor(index / columns) * CELL.height * scale);
    each(ctx, index);
    ctx.restore();
  }
  return canvas.toDataURL();
}

const middleOf = ({ figures }: Take): number => figures.reduce((sum, { x }) => sum + x / 2, 0);

/** Each of these returns a PNG as a data URL. */
export const sheets = {
  poses(cast: Cast, scenes = SCENES, columns = 6, scale = 80): string {
    return grid(scenes.length, columns, scale, (ctx, index) => {
      const scene = scenes[index];
      if (!scene) return;
      const take = stage(scene, cast);
      take.playTo(scene.at);
      drawCell(ctx, take, scene.title, middleOf(take) - 0.2, scale);
    });
  },

  /** One scene, frame by frame. The ticks along the foot stand still on the lawn. */
  strip(cast: Cast, scene: Scene, every: number, columns = 6, scale = 60): string {
    const take = stage(scene, cast);

    return grid(Math.ceil(scene.at / every), columns, scale, (ctx, index) => {
      take.playTo(index * every);
      drawCell(ctx, take, `${scene.title} ${index * every}`, middleOf(take), scale);
    });
  },

  portraits(): string {
    const cast = ["player", "rival", ...LANE] as const;
    const sitter = Object.assign(document.createElement("canvas"), { width: 380, height: 380 });
    const sheet = Object.assign(document.createElement("canvas"), { width: 380 * cast.length, height: 380 });
    cast.forEach((who, index) => {
      drawPortrait(sitter, who);
      sheet.getContext("2d")?.drawImage(sitter, index * 380, 0);
    });
    return sheet.toDataURL();
  },
};
