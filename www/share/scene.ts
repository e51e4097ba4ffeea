// The options that go into a link, an embed or a file.

import { asOptions, type Texts } from "../element/scene/scene.ts";
import { has, type Shown } from "../element/shown.ts";
import type { View } from "../module/types.ts";
import { withChosenColumns } from "./chosen-columns.ts";

/** How much of what the reader sees goes into an embed or a picture. */
export type Extent = "plain" | "views" | "everything";

/** A learner expects the plain chart of J that a course shows. An embed has the logarithm unless it asks. */
export const PAGE_DEFAULTS: Texts = { "loss-axis": "linear" };

/** The last good options, with the reader's own table as text in `data`: all of it, or only the columns in use. */
export async function sceneOf(shown: Shown, hasAllColumns: boolean): Promise<Texts> {
  const scene = asOptions(shown.accepted);
  return hasAllColumns ? scene : withChosenColumns(shown, scene);
}

/** Adapts a scene to the full page, which has its own controls, and would otherwise choose its own views. */
export function forPage(shown: Shown, scene: Texts): Texts {
  const { controls: _, ...texts } = withLossAxis(shown, scene, shown.report.views, PAGE_DEFAULTS["loss-axis"]);
  return has(shown.report, "all") ? texts : { ...texts, views: shown.report.views.join() };
}

/** Gives `scene` the `views` and `controls` of an extent. Options that have their default value are left out. */
export function framed(shown: Shown, scene: Texts, extent: Extent): Texts {
  // The full page opens on a regression's map with its fit, and the one says little without the other.
  const leading = !scene.views && shown.report.regression ? 2 : 1;
  const kept = shown.report.views.slice(0, extent === "plain" ? leading : undefined);
  const [chosen, { views: _, controls, autoplay: __, ...texts }] = [
    kept.join(),
    withLossAxis(shown, scene, kept, "log"),
  ];
  if (extent === "everything") return { ...texts, views: chosen, controls: "all" };
  const keepsControls = extent === "views" && controls !== undefined && !has(shown.report, "all");
  return { ...texts, ...(chosen !== "landscape" && { views: chosen }), ...(keepsControls && { controls }) };
}

/** Names the axis of the loss that is on show, if the place that the scene goes to would choose another. */
function withLossAxis({ report }: Shown, scene: Texts, views: View[], theirs: string): Texts {
  const { lossAxis } = report.settings;
  return views.includes("loss") && lossAxis !== theirs ? { ...scene, "loss-axis": lossAxis } : scene;
}
