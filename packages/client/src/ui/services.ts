import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { FencerInput } from "../input/fencer-input.ts";
import type { InputLabels } from "../input/labels.ts";
import type { CatchButtons } from "../input/pads.ts";
import type { CurrentRoom } from "../net/current-room.ts";
import type { createAnnouncer } from "../platform/announcer.ts";
import type { EveryFrame } from "../platform/frames.ts";
import type { ProgressStore } from "../platform/progress.ts";
import type { Router } from "../platform/router.ts";
import type { createSettings } from "../platform/settings.ts";
import type { Stored } from "../platform/stored.ts";

/** What the page has one of. They are built at start-up, and a component takes them from `useServices`. */
export interface Services extends ReturnType<typeof createSettings>, ReturnType<typeof createAnnouncer> {
  router: Router;
  stored: Stored;
  progress: ProgressStore;
  identity(): string;
  everyFrame: EveryFrame;
  fencerInput: FencerInput;
  device: FencerInput["device"];
  labels: InputLabels;
  catchButtons: CatchButtons;
  currentRoom: CurrentRoom;
  backdrop: {
    /** How many mounted screens want the exhibition bout behind them. */
    users: Signal<number>;
    /** The neighbour whose garden is shown, while the player is calling on one. */
    neighbour: Signal<NeighbourKey | null>;
    /** The share of the garden's width that a noticeboard leaves in view, for the camera to keep the fencers in. */
    clearWidth: Signal<number>;
  };
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error("This component must be rendered inside a ServicesContext.");
  return services;
}
