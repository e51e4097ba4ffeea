// What lies over a canvas: the start's marker, the handles of the starting line, and the buttons that frame the run.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { vector } from "../../module/format.ts";
import type { Frame, Pair } from "../../module/report.ts";
import { symbol } from "../../module/sentences.ts";
import { set } from "../scene/actions.ts";
import type { Changes } from "../scene/scene.ts";
import { has, type Shown } from "../shown.ts";
import { pixel, within } from "./frame.ts";
import { gripsOf } from "./line.ts";
import type { Picture } from "./picture.ts";

/** A button zooms by this factor. */
export const ZOOM = 1.5;

function startText({ report }: Shown): string {
  return `${symbol(report)} = ${vector(report.settings.theta, 4)}`;
}

export function marker(frame: Frame, shown: Shown): TemplateResult {
  const [[left, top, right], [xs], start] = [frame.area, frame.spans, frame.start as Pair];
  const [x, y] = pixel(frame, within(frame, start));
  const [across, words] = [(x - left) / (right - left), shown.words.element];
  return html`<div class="marker" role="slider" tabindex="0" aria-label=${words.marker} aria-valuetext=${startText(shown)}
    aria-valuemin=${xs[0]} aria-valuemax=${xs[1]} aria-valuenow=${start[0]} ?data-high=${y - top < 30}
    .style=${`--x:${across};--side:${across < 0.5 ? 1 : -1}`}>
    <span class="value">${startText(shown)}</span>
    ${shown.isTouched ? undefined : html`<span class="hint" part="hint">${words.dragMe}</span>`}</div>`;
}

export function handles(frame: Frame, shown: Shown): TemplateResult[] {
  const [[, ys], { leftEnd, rightEnd }] = [frame.spans, shown.words.element];
  return gripsOf(frame, shown.report.settings.theta).map((grip, end) => {
    return html`<div class="handle" data-end=${end} role="slider" tabindex="0" aria-label=${end ? rightEnd : leftEnd}
      aria-orientation="vertical" aria-valuemin=${ys[0]} aria-valuemax=${ys[1]} aria-valuenow=${grip[1]}
      aria-valuetext=${startText(shown)}></div>`;
  });
}

export function framingButtons(picture: Picture, frame: Frame, shown: Shown): unknown {
  const [{ report, core }, words] = [shown, shown.words.element];
  if (!frame.start || report.settings.controls?.includes("none")) return undefined;
  const button = (label: string, changes: Changes): unknown =>
    html`<button @click=${() => picture.channel.send(set(changes))}>${label}</button>`;
  const zoom = (sign: string, label: string, factor: number): unknown =>
    html`<button class="zoom" aria-label=${label} title=${label} @click=${() => picture.zoom(factor)}>${sign}</button>`;
  const holdsRuns = report.framing === "fitted" || core.liesWithin(...frame.spans[0], ...frame.spans[1]);
  // A range sets the view where no frame does. It stays if restarts are drawn from it.
  const framer = (report.restarts ? ["frame"] : ["frame", "range"]).find((name) => name in report.given);
  // Until the reader has changed something, any frame is the author's choice, so there is no button to reset it.
  const mayReset = framer && (shown.isTouched || has(report, "all"));
  const mayZoom = has(report, "all") && (shown.isTouched || framer);
  return html`<div class="framing">${holdsRuns ? undefined : button(words.fitView, { frame: "fit" })}
    ${mayReset ? button(words.resetView, { [framer]: undefined }) : undefined}
    ${mayZoom ? [zoom("−", words.zoomOut, ZOOM), zoom("+", words.zoomIn, 1 / ZOOM)] : undefined}</div>`;
}

/** Switches the chart of the loss between J and its logarithm. */
export function scaleSwitch({ view, channel }: Picture, { report, words }: Shown): unknown {
  if (view !== "loss" || !has(report, "all")) return undefined;
  const isLog = report.settings.lossAxis === "log";
  const toggle = (): void => channel.send(set({ "loss-axis": isLog ? "linear" : "log" }));
  return html`<label class="scale"><input type="checkbox" .checked=${live(isLog)} @change=${toggle}>${words.figure["log-scale"]}</label>`;
}
