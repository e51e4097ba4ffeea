// Which views show, and how.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import type { View } from "../types.ts";
import { panelWords, viewNames } from "../words/panels.ts";
import { chip } from "./form.ts";

export { default as styles } from "../styles/panels.css";

export function template(demo: Demo): TemplateResult {
  const { views, regression, symbols, settings } = demo.report;
  const isMap = symbols.length > 1;
  const applies = (view: View): boolean =>
    view === "surface" ? isMap : view === "fit" ? !!regression : view !== "data" || views.includes(view);
  const offered = (Object.keys(viewNames) as View[]).filter(applies);
  const toggle = (view: View): void => {
    const chosen = views.includes(view) ? views.filter((other) => other !== view) : [...views, view];
    // The main picture keeps its place.
    const ordered = [views[0], ...offered.filter((other) => other !== views[0])].filter((other) =>
      chosen.includes(other),
    );
    if (ordered.length > 0) demo.change({ views: ordered });
  };
  const toggleArrows = (): void => demo.change({ arrows: settings.arrows ? undefined : "" });
  const landscape = demo.pictures.get("landscape") ?? demo.pictures.get("basins");
  const zoom = (sign: string, label: string, factor: number): TemplateResult =>
    html`<button aria-label=${label} title="${label}. ${demo.say(panelWords.panHint)}" @click=${() => landscape?.zoom(factor)}>${sign}</button>`;
  return html`<div class="chooser chips" role="group" aria-label=${demo.say(panelWords.show)}>
    ${offered.map((view) => chip(demo.say(viewNames[view]), views.includes(view), () => toggle(view)))}
    ${isMap && views.includes("landscape") ? chip(demo.say(panelWords.arrows), settings.arrows, toggleArrows) : undefined}
    ${landscape && html`<span class="chips gap">${zoom("−", demo.say(panelWords.zoomOut), 1.5)}${zoom("+", demo.say(panelWords.zoomIn), 1 / 1.5)}</span>`}
  </div>`;
}
