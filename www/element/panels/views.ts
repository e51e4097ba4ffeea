// Which views show, and how.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Settings } from "../../module/report.ts";
import type { View } from "../../module/types.ts";
import { ZOOM } from "../pictures/overlays.ts";
import type { Picture } from "../pictures/picture.ts";
import { set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { reveal } from "./form.ts";

/** What can be switched within a view, with the option's value for off and for on. */
const SWITCHES = [
  { view: "landscape", option: "arrows", label: "arrows", values: [undefined, ""], isOn: (it: Settings) => it.arrows },
  {
    view: "fit",
    option: "residuals",
    label: "residuals",
    values: [undefined, ""],
    isOn: (it: Settings) => it.residuals,
  },
  {
    view: "loss",
    option: "loss-axis",
    label: "logLoss",
    values: ["linear", "log"],
    isOn: (it: Settings) => it.lossAxis === "log",
  },
  {
    view: "surface",
    option: "height-axis",
    label: "logHeight",
    values: [undefined, "log"],
    isOn: (it: Settings) => it.heightAxis === "log",
  },
] as const;

const PANS = [
  { arrow: "←", label: "panLeft", shares: [-0.25, 0] },
  { arrow: "↑", label: "panUp", shares: [0, 0.25] },
  { arrow: "↓", label: "panDown", shares: [0, -0.25] },
  { arrow: "→", label: "panRight", shares: [0.25, 0] },
] as const;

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
  const switches = SWITCHES.filter(({ view }) => views.includes(view) && (isMap || view !== "landscape")).map(
    ({ view, option, label, isOn, values: [off, on] }) =>
      tick(option, words.panels[label], isOn(settings), () => {
        send(set({ [option]: isOn(settings) ? off : on }));
        reveal(root, `.picture.${view}`);
      }),
  );
  const landscape = picture("landscape") ?? picture("basins");
  return html`<div class="ticks" role="group" aria-label=${words.panels.show}>
      ${offered.map((view) => tick(view, words.viewNames[view], views.includes(view), () => toggle(view)))}
    </div>
    ${switches.length > 0 ? html`<div class="ticks switches">${switches}</div>` : undefined}
    ${landscape && framing(shown, root, landscape)}`;
}

function framing({ words, report }: Shown, root: ShadowRoot, landscape: Picture): TemplateResult {
  const button = (text: string, label: string, act: () => void): TemplateResult => {
    const onClick = (): void => {
      act();
      reveal(root, `.picture.${landscape.view}`);
    };
    return html`<button aria-label=${label} @click=${onClick}>${text}</button>`;
  };
  const zoom = (label: string, factor: number): TemplateResult => button(label, label, () => landscape.zoom(factor));
  const pans = PANS.filter(({ shares }) => report.symbols.length > 1 || shares[0] !== 0).map(
    ({ arrow, label, shares }) => button(arrow, words.panels[label], () => landscape.pan([...shares])),
  );
  return html`<div class="chips">${zoom(words.element.zoomIn, 1 / ZOOM)}${zoom(words.element.zoomOut, ZOOM)}<span class="chips">${pans}</span></div>
    <p class="note">${words.panels.panHint}</p>`;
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
