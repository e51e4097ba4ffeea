// The table of every step at full precision. Only the rows in sight are in the DOM.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../demo.ts";

const ROWS_IN_SIGHT = 10;
const ROW_HEIGHT = 28;
/** Browsers cap an element's height, so in a very long run a row takes less scrolling. */
const MOST_SCROLL = 4e6;

/** The first row in sight, and the step that was on show when it was chosen. */
const places = new WeakMap<Demo, { first: number; atStep?: number }>();

export function steps(demo: Demo): TemplateResult {
  const { runs, symbols, atStep } = demo.report;
  const hidden = Math.max(runs[0].steps + 1 - ROWS_IN_SIGHT, 0);
  const scroll = Math.min(hidden * ROW_HEIGHT, MOST_SCROLL);
  const place = places.get(demo) ?? { first: 0 };
  places.set(demo, place);
  if (place.atStep !== atStep) {
    place.atStep = atStep;
    place.first = Math.max(Math.min(place.first, demo.step), demo.step - ROWS_IN_SIGHT + 1);
    const top = (place.first / hidden) * scroll;
    queueMicrotask(() => demo.root.querySelector(".steps .scroll")?.scrollTo({ top }));
  }
  const onScroll = ({ target }: { target: HTMLElement }): void => {
    place.first = Math.round((target.scrollTop / scroll) * hidden) || 0;
    demo.redraw();
  };
  const row = (_: unknown, offset: number): TemplateResult => {
    const step = Math.min(place.first, hidden) + offset;
    const { theta, loss, gradient } = demo.model.scene.pointAt(0, step);
    const cells = [...theta, loss, ...gradient].map((value) => html`<td>${value}</td>`);
    return html`<tr aria-rowindex=${step + 2} aria-current=${step === demo.step}><th scope="row">${step}</th>${cells}</tr>`;
  };
  const headings = [demo.words.panels.step, ...symbols, "J", ...symbols.map((symbol) => `∂J/∂${symbol}`)];
  return html`<div class="scroll" role="group" tabindex="0" aria-label=${demo.words.viewNames.steps} @scroll=${onScroll}>
    <table aria-rowcount=${runs[0].steps + 2}>
      <thead><tr aria-rowindex="1">${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
      <tbody>${Array.from({ length: Math.min(runs[0].steps + 1, ROWS_IN_SIGHT) }, row)}</tbody>
    </table>
    <div .style=${`height:${scroll}px`}></div>
  </div>`;
}
