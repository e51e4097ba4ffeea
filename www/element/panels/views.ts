// Which views show, and how.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { View } from "../../module/types.ts";
import { set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { reveal } from "./form.ts";

function tick(name: string, label: string, isOn: boolean, toggle: () => void): TemplateResult {
  return html`<label><input type="checkbox" name=${name} .checked=${live(isOn)} @change=${toggle}>${label}</label>`;
}

export function viewMenu(shown: Shown, { send, picture, root }: Channel): TemplateResult {
  const [{ views, regression, symbols, settings }, { words }] = [shown.report, shown];
  const isMap = symbols.length > 1;
  const applies = (view: View): boolean =>
    view === "surface" ? isMap : view === "fit" ? !!regression : view !== "data" || views.includes(view);
  const offered = (Object.keys(words.viewNames) as View[]).filter(applies);
  const toggle = (view: View): void => {
    send(set({ views: toggled(shown, view, offered, isMap) }));
    if (!views.includes(view)) reveal(root, `:is(.picture, .readout).${view}`);
  };
  const toggleArrows = (): void => {
    send(set({ arrows: settings.arrows ? undefined : "" }));
    reveal(root, ".picture.landscape");
  };
  const landscape = picture("landscape") ?? picture("basins");
  const zoom = (label: string, factor: number): TemplateResult => {
    const onClick = (): void => {
      landscape?.zoom(factor);
      reveal(root, `.picture.${landscape?.view}`);
    };
    return html`<button @click=${onClick}>${label}</button>`;
  };
  const zooming = html`<div class="chips">${zoom(words.panels.zoomIn, 1 / 1.5)}${zoom(words.panels.zoomOut, 1.5)}</div>
    <p class="note">${words.panels.panHint}</p>`;
  return html`<div class="ticks" role="group" aria-label=${words.panels.show}>
      ${offered.map((view) => tick(view, words.viewNames[view], views.includes(view), () => toggle(view)))}
      ${isMap && views.includes("landscape") ? tick("arrows", words.panels.arrows, settings.arrows, toggleArrows) : undefined}
    </div>
    ${landscape && zooming}`;
}

/** The views with one of them switched. The last one cannot be switched off. */
function toggled({ report: { views }, words }: Shown, view: View, offered: View[], isMap: boolean): View[] {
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
