// The options that go into a link, an embed or a file.

import type { Demo } from "../element/demo.ts";
import { leavesRoomForTable, type Texts } from "../element/model.ts";
import { withChosenColumns } from "./chosen-columns.ts";

/** How much of what the reader sees goes into an embed or a picture. */
export type Extent = "plain" | "views" | "everything";

/** The last good options, with the reader's own table as text in `data`: all of it, or only the columns in use. */
export async function sceneOf(demo: Demo, hasAllColumns: boolean): Promise<Texts> {
  const scene = withTable(demo, demo.model.accepted);
  return hasAllColumns ? scene : withChosenColumns(demo, scene);
}

/** Puts a loaded table into `data`, if that is what the options describe. */
export function withTable({ table }: Demo, texts: Texts): Texts {
  return table && leavesRoomForTable(texts) ? { ...texts, data: table.text } : texts;
}

/** Adapts a scene to the full page, which has its own controls, and would otherwise choose its own views. */
export function forPage(demo: Demo, scene: Texts): Texts {
  const { controls: _, ...texts } = scene;
  return demo.has("all") ? texts : { ...texts, views: demo.report.views.join() };
}

/** Gives `scene` the `views` and `controls` of an extent. Options that have their default value are left out. */
export function framed(demo: Demo, scene: Texts, extent: Extent): Texts {
  const { views, controls, autoplay: _, ...texts } = scene;
  // The full page opens on a regression's map with its fit, and the one says little without the other.
  const leading = !views && demo.report.regression ? 2 : 1;
  const shown = demo.report.views.slice(0, extent === "plain" ? leading : undefined).join();
  if (extent === "everything") return { ...texts, views: shown, controls: "all" };
  const keepsControls = extent === "views" && controls !== undefined && !demo.has("all");
  return { ...texts, ...(shown !== "landscape" && { views: shown }), ...(keepsControls && { controls }) };
}
