import type { NeighbourKey } from "@hedgerow/shared/bots";
import { useRef } from "preact/hooks";
import { useRenderHost } from "../../bout/hud/render-host.ts";
import { useResize } from "../../ui/hooks.ts";

/** Houses are painted one to a task, so that seven of them never hold up a frame. */
let queue: Promise<unknown> = Promise.resolve();

/** A neighbour's house. Its painters are fetched after the screen is usable, and the lane works without them. */
export function Frontage({ who }: { who: NeighbourKey }) {
  const { wipes } = useRenderHost();
  const ref = useRef<HTMLCanvasElement>(null);
  async function paint(canvas: HTMLCanvasElement): Promise<void> {
    const painters = await import("../../bout/render/art/garden/frontage.ts").catch(() => null);
    await new Promise((next) => setTimeout(next));
    if (!painters || canvas.clientWidth === 0) return;
    canvas.width = canvas.clientWidth * 2;
    canvas.height = canvas.clientHeight * 2;
    painters.drawFrontage(canvas, who);
  }
  function enqueue(canvas: HTMLCanvasElement): void {
    queue = queue.then(() => paint(canvas)).catch(reportError);
  }
  useResize(ref, enqueue, `${who} ${wipes.value}`);
  return (
    <span class="frontage" aria-hidden="true">
      <canvas ref={ref} width={0} height={0} />
    </span>
  );
}
