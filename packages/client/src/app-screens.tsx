import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { route, type Screen } from "./app.ts";
import { useBackdrop } from "./menus/backdrop.tsx";
import { BackLink } from "./menus/page.tsx";
import Title from "./menus/title.tsx";
import { TroublePage } from "./menus/trouble.tsx";

type Loader = () => Promise<{ default: Screen }>;

/** By the first word of the address. */
const LOADERS = new Map<string, Loader>([
  ["challenge", () => import("./menus/challenge.tsx")],
  ["neighbours", () => import("./menus/neighbours.tsx")],
  ["call", () => import("./menus/call.tsx")],
  ["quick", () => import("./menus/quick.tsx")],
  ["join", () => import("./menus/join.tsx")],
  ["settings", () => import("./settings/screen.tsx")],
  ["learn", () => import("./learning/screen.tsx")],
  ["practice", () => import("./learning/practice-screen.tsx")],
  ["yard", () => import("./yard/screen.tsx")],
  ["replay", () => import("./replay/screen.tsx")],
  ["record", () => import("./record/screen.tsx")],
]);

const loaded = new Map<string, Screen>([["", Title]]);

/** Fetches a screen ahead of need, so that going there shows no gap. */
export async function loadScreen(name: string): Promise<void> {
  const module = await LOADERS.get(name)?.();
  if (module) loaded.set(name, module.default);
}

function Loading() {
  useBackdrop();
  return (
    <main class="page wide loading" aria-busy="true">
      <BackLink />
      <h1 class="card">One moment…</h1>
    </main>
  );
}

function Shown({ name }: { name: string }) {
  const { path, query } = route.value;
  const [loading, setLoading] = useState(LOADERS.has(name));
  const [error] = useErrorBoundary(reportError);
  useEffect(() => {
    scrollTo(0, 0);
    const done = () => setLoading(false);
    if (!loaded.has(name)) loadScreen(name).then(done, done);
  }, [name]);
  const Loaded = loaded.get(name);
  if (error) return <TroublePage why="broken" />;
  if (Loaded) return <Loaded path={path} query={query} />;
  if (loading) return <Loading />;
  return <TroublePage why={LOADERS.has(name) ? "unloaded" : "nowhere"} />;
}

export function Screens() {
  const { name } = route.value;
  return <Shown key={name} name={name} />;
}
