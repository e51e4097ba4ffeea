// Whether the reader has changed a lesson's scene, and whether its text still applies.

import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";

/** A `varied` scene, such as one with another start, still fits the lesson's text. A `replaced` one does not. */
export type LessonChange = "varied" | "replaced";

/** What a lesson's text takes for granted. */
const PREMISES = "objective formula data points noise data-seed x y loss optimizer batch restarts".split(" ");
const NOT_OF_THE_SCENE = ["lang", "theme", "controls", "at-step"];

export function lessonChange(demo: Demo, scene: Texts): LessonChange | undefined {
  const { texts } = demo;
  const changed = Object.keys({ ...scene, ...texts }).filter((name) => scene[name] !== texts[name]);
  if (demo.table || changed.some((name) => PREMISES.includes(name))) return "replaced";
  return changed.some((name) => !NOT_OF_THE_SCENE.includes(name)) ? "varied" : undefined;
}
