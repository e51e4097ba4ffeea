// A lesson's scenes, and how far the reader has come with its task.

import { parseLink } from "../../build/wasm/descent.js";
import { hasSameLoss, isSameSetUp, type Scene, without } from "../element/scene/scene.ts";
import type { Shown } from "../element/shown.ts";
import type { Lesson } from "./lessons.ts";

/** Only in an `untouched` scene do the lesson's numbers hold. A `replaced` one has another loss, and so no task. */
export type Progress = "untouched" | "varied" | "solved" | "replaced";

/** These options change how the run is looked at, and none of its numbers. */
const OF_THE_VIEW = ["views", "arrows", "camera", "frame", "loss-axis", "height-axis", "residuals", "digits"];

export function sceneOf({ id, scene }: Lesson, overrides = ""): Scene {
  return { options: Object.fromEntries(parseLink(`${scene}&${overrides}`)), lesson: id };
}

export function progressIn(lesson: Lesson, { scene, report, refusals, work }: Shown): Progress {
  const own = sceneOf(lesson);
  // A zoom leaves the numbers alone too, unless there are restarts, which are drawn from the range.
  const ignored = report.restarts ? OF_THE_VIEW : [...OF_THE_VIEW, "range"];
  const numbersOf = (it: Scene): Scene => ({ ...it, options: without(it.options, ignored) });
  if (!hasSameLoss(scene, own)) return "replaced";
  if (isSameSetUp(numbersOf(scene), numbersOf(own))) return "untouched";
  return work?.state === "finished" && refusals.size === 0 && lesson.isSolved(report) ? "solved" : "varied";
}
