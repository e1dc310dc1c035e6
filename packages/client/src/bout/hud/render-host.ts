import { signal } from "@preact/signals";
import { createContext } from "preact";
import type { BoutEvent, BoutView, Session } from "../../session/session.ts";
import { type Services, useProvided } from "../../ui/services.ts";
import { createSound } from "../audio/sound.ts";
import { BackdropPace } from "../render/backdrop-pace.ts";
import type { Renderer, RenderOptions } from "../render/renderer.ts";

export type FrameListener = (view: BoutView, events: readonly BoutEvent[], nowMs: number) => void;

/** A session, and how to show it. Read afresh on every frame, so its fields may be changed in place. */
export interface Presentation extends Pick<RenderOptions, "reachBands" | "garden"> {
  session: Session;
  sound: boolean;
  /** Gives way to any other presentation, and is drawn sparingly. */
  behind?: boolean;
  onFrame: FrameListener;
}

/** Signs that somebody is there, or that the picture is out of date. A pad shows itself by moving the focus. */
const STIRRING = [
  "pointermove",
  "pointerdown",
  "keydown",
  "focusin",
  "resize",
  "visibilitychange",
  "contextrestored",
];

/** Owns the page's one renderer and one source of sound, and lends them to whichever session is being shown. */
export class RenderHost {
  readonly sound = createSound();
  /** Counts the times that the browser has wiped the page's canvases. Whoever has one paints it again. */
  readonly wipes = signal(0);

  private readonly services: Services;
  /** `view` is what was last drawn there, for tests and for the curious. */
  private readonly element: HTMLElement & { view?: BoutView } = document.createElement("div");
  private readonly stack: { parent: HTMLElement; shown: Presentation }[] = [];
  private readonly pace = new BackdropPace();
  private renderer: Renderer | undefined;
  private loading: Promise<void> | undefined;
  private stopFrames: (() => void) | undefined;

  constructor(services: Services) {
    const { sound } = this;
    this.services = services;
    this.element.className = "stage";
    services.settings.subscribe(({ muted, volume }) => sound.setVolume(muted ? 0 : volume));
    for (const type of ["keydown", "pointerup"]) addEventListener(type, () => sound.wake(), true);
    addEventListener("click", ({ target }) => {
      sound.wake();
      if (target instanceof Element && target.closest("a, .button")) sound.click();
    });
    for (const type of STIRRING) addEventListener(type, () => this.stir(), true);
    const { reducedMotion, backdrop } = services;
    for (const change of [services.settings, reducedMotion, backdrop.neighbour, backdrop.clearWidth])
      change.subscribe(() => this.stir());
  }

  /** Fetches and starts the renderer, once. */
  load(): Promise<void> {
    this.loading ??= import("../render/renderer.ts").then(async ({ createRenderer }) => {
      this.renderer = await createRenderer(this.element, () => this.wipes.value++);
      this.stir();
    });
    return this.loading;
  }

  /** Loads the renderer, and waits for the garden that is wanted to be painted. A hidden tab is not kept waiting. */
  async ready(): Promise<void> {
    await this.load();
    await new Promise((done) => {
      requestAnimationFrame(() => requestAnimationFrame(done));
      setTimeout(done, 500);
    });
    await this.painting();
  }

  /** Null unless scenery is being painted. */
  painting(): Promise<void> | null {
    return this.renderer?.painting() ?? null;
  }

  /** Moves the canvas into `parent` and plays `shown` on it, until the returned function is called. */
  present(parent: HTMLElement, shown: Presentation): () => void {
    const entry = { parent, shown };
    this.stack.splice(shown.behind ? 0 : this.stack.length, 0, entry);
    this.showTop();
    return () => {
      this.stack.splice(this.stack.indexOf(entry), 1);
      this.showTop();
    };
  }

  private showTop(): void {
    const { element } = this;
    const top = this.stack.at(-1);
    // Until its first frame, a new presentation must not pass off the last one's view as its own.
    if (element.view !== top?.shown.session.view) delete element.view;
    if (top) {
      if (element.parentElement !== top.parent) top.parent.prepend(element);
      this.load().catch(reportError);
      this.stir();
    } else {
      this.rest();
    }
  }

  private stir(): void {
    if (this.stack.length === 0) return;
    this.pace.stir(performance.now());
    this.stopFrames ??= this.services.everyFrame("draw", (nowMs) => this.onFrame(nowMs));
  }

  private rest(): void {
    this.stopFrames?.();
    this.stopFrames = undefined;
  }

  private onFrame(nowMs: number): void {
    const shown = this.stack.at(-1)?.shown;
    if (!shown) return;
    const turn = shown.behind ? this.pace.turn(shown.session.view, nowMs) : "draw";
    if (turn === "rest") this.rest();
    if (turn === "draw") this.draw(shown, nowMs);
  }

  private draw(shown: Presentation, nowMs: number): void {
    const { reducedMotion, backdrop, device, settings } = this.services;
    const events = shown.session.advance(nowMs);
    const { view } = shown.session;
    const quality = this.renderer?.draw(view, events, nowMs, {
      quality: settings.peek().quality,
      reducedMotion: reducedMotion.peek(),
      reachBands: shown.reachBands,
      garden: shown.garden,
      clearWidth: backdrop.clearWidth.peek(),
    });
    this.element.view = view;
    if (quality && quality !== this.element.dataset.quality) {
      this.element.dataset.quality = quality;
      this.element.classList.add("lit");
    }
    if (this.painting()) this.pace.hold(nowMs);
    // A pad sends the page no events to wake the sound with.
    if (shown.sound && events.length > 0 && device.peek() === "pad") this.sound.wake();
    if (shown.sound) this.sound.play(view, events, nowMs);
    shown.onFrame(view, events, nowMs);
  }
}

/** Apart from the other services, because the `ui` layer that declares them may not import the renderer. */
export const RenderHostContext = createContext<RenderHost | null>(null);

export const useRenderHost = (): RenderHost => useProvided(RenderHostContext);
