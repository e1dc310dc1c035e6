import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import { route, type Screen } from "../platform/router.ts";
import Title from "../screens/title/title.tsx";
import { useBackdrop } from "../ui/backdrop.tsx";
import { BackLink } from "../ui/page.tsx";
import { TroublePage } from "../ui/trouble.tsx";

type Loader = () => Promise<{ default: Screen }>;

/** By the first word of the address. */
const LOADERS = new Map<string, Loader>([
  ["challenge", () => import("../screens/online/challenge.tsx")],
  ["neighbours", () => import("../screens/online/neighbours.tsx")],
  ["call", () => import("../screens/online/call.tsx")],
  ["quick", () => import("../screens/online/quick.tsx")],
  ["join", () => import("../screens/online/join.tsx")],
  ["settings", () => import("../screens/settings/screen.tsx")],
  ["learn", () => import("../screens/learn/screen.tsx")],
  ["practice", () => import("../screens/learn/practice-screen.tsx")],
  ["yard", () => import("../screens/yard/screen.tsx")],
  ["replay", () => import("../screens/replay/screen.tsx")],
  ["record", () => import("../screens/record/screen.tsx")],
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
