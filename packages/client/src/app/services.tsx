import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { type RenderHost, RenderHostContext } from "../bout/hud/render-host.ts";
import { FencerInput } from "../input/fencer-input.ts";
import { listenToKeys } from "../input/keyboard.ts";
import { InputLabels } from "../input/labels.ts";
import { listenToPads } from "../input/pads.ts";
import { CurrentRoom } from "../net/current-room.ts";
import { createAnnouncer } from "../platform/announcer.ts";
import { createFrameLoop } from "../platform/frames.ts";
import { createIdentity } from "../platform/identity.ts";
import { ProgressStore } from "../platform/progress.ts";
import { Router } from "../platform/router.ts";
import { createSettings } from "../platform/settings.ts";
import { createStorage } from "../platform/stored.ts";
import { type Services, ServicesContext } from "../ui/services.ts";

/** Call once for a page: the services listen to the window for as long as it lives. */
export function createServices(): Services {
  const stored = createStorage();
  const preferences = createSettings(stored);
  const everyFrame = createFrameLoop();
  const fencerInput = new FencerInput();
  const labels = new InputLabels();
  listenToKeys(fencerInput, labels, preferences.settings);
  return {
    ...preferences,
    ...createAnnouncer(),
    router: new Router(),
    stored,
    progress: new ProgressStore(stored),
    identity: createIdentity(stored),
    everyFrame,
    fencerInput,
    device: fencerInput.device,
    labels,
    catchButtons: listenToPads(fencerInput, labels, preferences.settings, everyFrame),
    currentRoom: new CurrentRoom(),
    backdrop: { users: signal(0), neighbour: signal(null), clearWidth: signal(1) },
  };
}

export function Provide(props: { services: Services; renderHost: RenderHost; children: ComponentChildren }) {
  return (
    <ServicesContext.Provider value={props.services}>
      <RenderHostContext.Provider value={props.renderHost}>{props.children}</RenderHostContext.Provider>
    </ServicesContext.Provider>
  );
}
