// The options that each way out hands on.

import type { Demo } from "../element/demo.ts";
import { leavesRoomForTable, type Texts } from "../element/model.ts";

/** How much of what the reader sees goes into an embed or a picture. */
export type Extent = "plain" | "views" | "everything";

/** The last good options, with the reader's own table as text in `data`. */
export function sceneOf(demo: Demo): Texts {
  return withTable(demo, demo.model.accepted);
}

/** Puts a loaded table into `data`, if that is what the options describe. */
export function withTable({ table }: Demo, texts: Texts): Texts {
  return table && leavesRoomForTable(texts) ? { ...texts, data: table.text } : texts;
}

/** For the full page, which brings its own controls, and would bring its own views. */
export function forPage(demo: Demo): Texts {
  const { controls: _, ...texts } = sceneOf(demo);
  return demo.has("all") ? texts : { ...texts, views: demo.report.views.join() };
}

/** The `views` and `controls` of an extent, on top of `scene`. Defaults are left unsaid. */
export function framed(demo: Demo, scene: Texts, extent: Extent): Texts {
  const { views, controls, autoplay: _, ...texts } = scene;
  // The full page opens on a regression's map with its fit, and the one says little without the other.
  const leading = !views && demo.report.regression ? 2 : 1;
  const shown = demo.report.views.slice(0, extent === "plain" ? leading : undefined).join();
  if (extent === "everything") return { ...texts, views: shown, controls: "all" };
  const keepsControls = extent === "views" && controls !== undefined && !demo.has("all");
  return { ...texts, ...(shown !== "landscape" && { views: shown }), ...(keepsControls && { controls }) };
}
