import { afterEach, expect, test, vi } from "vitest";
import { createSound } from "./sound.ts";

afterEach(() => vi.unstubAllGlobals());

test("sound asks to be heard through the silent switch, but a muted game leaves other music alone", () => {
  const audioSession = { type: "auto" };
  vi.stubGlobal("navigator", { audioSession });
  const sound = createSound();
  sound.setVolume(0.8);
  expect(audioSession.type).toBe("playback");
  sound.setVolume(0);
  expect(audioSession.type).toBe("ambient");
});
