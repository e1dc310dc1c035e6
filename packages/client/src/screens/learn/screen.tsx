import { DRILL_KEYS } from "@hedgerow/shared/coach";
import type { ScreenProps } from "../../platform/router.ts";
import { DrillScreen } from "./drill-screen.tsx";
import { LessonScreen } from "./lesson-screen.tsx";
import PracticeScreen from "./practice-screen.tsx";
import { School } from "./school.tsx";

/** An address that names no part of the school shows the way in to all of them. */
export default function Learning({ path: [part, which] }: ScreenProps) {
  if (part === "lesson") return <LessonScreen />;
  if (part === "practice") return <PracticeScreen />;
  const drill = part === "drill" && DRILL_KEYS.find((key) => key === which);
  return drill ? <DrillScreen key={drill} name={drill} /> : <School />;
}
