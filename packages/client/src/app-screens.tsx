import { useEffect, useState } from "preact/hooks";
import { route, type Screen } from "./app.ts";
import { Page } from "./menus/page.tsx";

type Loader = () => Promise<{ default: Screen }>;
const found = import.meta.glob<{ default: Screen }>("./*/screen.tsx");

const SCREENS: Record<string, Loader | undefined> = {
  yard: found["./yard/screen.tsx"],
  replay: found["./replay/screen.tsx"],
  record: found["./record/screen.tsx"],
  learn: found["./learning/screen.tsx"],
  practice: Object.values(import.meta.glob<{ default: Screen }>("./learning/practice-screen.tsx"))[0],
};

export function Screens() {
  const { name, path, query } = route.value;
  const [shown, setShown] = useState<{ name: string; Screen: Screen }>();
  useEffect(
    () => void SCREENS[name]?.().then((module) => setShown({ name, Screen: module.default })),
    [name],
  );
  return shown?.name === name ? (
    <shown.Screen path={path} query={query} />
  ) : (
    <Page title="Hedgerow Assizes" />
  );
}
