// How far the reader has strayed from a lesson's scene.

import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";

/** After a `varied` start or rate, a lesson's text is still true. Once its scene is `left`, it is not. */
export type Departure = "varied" | "left";

/** What a lesson's text takes for granted. */
const PREMISES = "objective formula data points noise data-seed x y loss optimizer batch restarts".split(" ");
const NOT_OF_THE_SCENE = ["lang", "theme", "controls", "at-step"];

export function departure(demo: Demo, scene: Texts): Departure | undefined {
  const { texts } = demo;
  const changed = Object.keys({ ...scene, ...texts }).filter((name) => scene[name] !== texts[name]);
  if (demo.table || changed.some((name) => PREMISES.includes(name))) return "left";
  return changed.some((name) => !NOT_OF_THE_SCENE.includes(name)) ? "varied" : undefined;
}
