// What lies over a canvas: the start's marker, the handles of the starting line, and the buttons that frame the run.

import { html, type TemplateResult } from "lit-html";
import { vector } from "../../module/format.ts";
import type { Frame, Pair } from "../../module/report.ts";
import { symbol } from "../../module/sentences.ts";
import { type Send, set } from "../scene/actions.ts";
import { has, type Shown } from "../shown.ts";
import { pixel, within } from "./frame.ts";
import { gripsOf } from "./line.ts";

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

export function framingButtons(frame: Frame, { report, core, isTouched, words }: Shown, send: Send): unknown {
  if (!frame.start || report.settings.controls?.includes("none")) return undefined;
  const { range } = report.given;
  const button = (label: string, to?: string): unknown =>
    html`<button @click=${() => send(set({ range: to }))}>${label}</button>`;
  const holdsRuns = range === "fit" || core.liesWithin(...frame.spans[0], ...frame.spans[1]);
  // Until the reader has changed something, any range is the author's choice, so there is no button to reset it.
  return html`<div class="framing">${holdsRuns ? undefined : button(words.element.fitView, "fit")}
    ${range && (isTouched || has(report, "all")) ? button(words.element.resetView) : undefined}</div>`;
}
