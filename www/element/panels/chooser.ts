// Which views show, and how.

import { html, type TemplateResult } from "lit-html";
import type { View } from "../../module/types.ts";
import type { Demo } from "../demo.ts";
import { chip, reveal } from "./form.ts";

export { default as styles } from "./panels.css";

export function template(demo: Demo): TemplateResult {
  const { views, regression, symbols, settings } = demo.report;
  const isMap = symbols.length > 1;
  const applies = (view: View): boolean =>
    view === "surface" ? isMap : view === "fit" ? !!regression : view !== "data" || views.includes(view);
  const offered = (Object.keys(demo.words.viewNames) as View[]).filter(applies);
  const toggle = (view: View): void => {
    demo.change({ views: toggled(demo, view, offered, isMap) });
    if (!views.includes(view)) reveal(demo, `:is(.picture, .readout).${view}`);
  };
  const toggleArrows = (): void => {
    demo.change({ arrows: settings.arrows ? undefined : "" });
    reveal(demo, ".picture.landscape");
  };
  const landscape = demo.pictures.get("landscape") ?? demo.pictures.get("basins");
  const zoom = (sign: string, label: string, factor: number): TemplateResult => {
    const onClick = (): void => {
      landscape?.zoom(factor);
      reveal(demo, `.picture.${landscape?.view}`);
    };
    return html`<button aria-label=${label} title="${label}. ${demo.words.panels.panHint}" @click=${onClick}>${sign}</button>`;
  };
  return html`<div class="chooser chips" role="group" aria-label=${demo.words.panels.show}>
    ${offered.map((view) => chip(demo.words.viewNames[view], views.includes(view), () => toggle(view)))}
    ${isMap && views.includes("landscape") ? chip(demo.words.panels.arrows, settings.arrows, toggleArrows) : undefined}
    ${landscape && html`<span class="chips gap">${zoom("−", demo.words.panels.zoomOut, 1.5)}${zoom("+", demo.words.panels.zoomIn, 1 / 1.5)}</span>`}
  </div>`;
}

/** The views with one of them switched. The last one cannot be switched off. */
function toggled({ report: { views }, words }: Demo, view: View, offered: View[], isMap: boolean): View[] {
  // With one variable, the basin view is the landscape plus a strip, so each of the two replaces the other.
  if (!isMap && view === "basins" && views.includes("basins") !== views.includes("landscape")) {
    return views.map((other) => (other === "basins" ? "landscape" : other === "landscape" ? "basins" : other));
  }
  const isChosen = (other: View): boolean => views.includes(other) !== (other === view);
  // The main picture keeps its place.
  const main = views.slice(0, 1).filter((first) => first in words.descriptions);
  const chosen = [...new Set([...main, ...offered])].filter(isChosen);
  return chosen.length > 0 ? chosen : views;
}
