import { chromium } from "playwright-core";
import type { TestProject } from "vitest/node";
import { findChromium, launchOptions } from "./browser.ts";

declare module "vitest" {
  interface ProvidedContext {
    browserEndpoint?: string;
  }
}

/** Starts the one Chromium that the browser tier shares. With none installed, each suite says that it is skipped. */
export default async function setup(project: TestProject) {
  if (!findChromium()) return;
  const server = await chromium.launchServer({ ...launchOptions(), host: "127.0.0.1" });
  project.provide("browserEndpoint", server.wsEndpoint());
  return () => server.close();
}
