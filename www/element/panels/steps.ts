// The table of every step at full precision. Only the rows in sight are in the DOM.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ref } from "lit-html/directives/ref.js";
import type { Channel, Shown } from "../shown.ts";

const ROWS_IN_SIGHT = 10;
const ROW_HEIGHT = 28;
/** Browsers cap an element's height, so in a very long run a row takes less scrolling. */
const MOST_SCROLL = 4e6;

/** The first row in sight, and the step that was on show when it was chosen. */
class Place {
  first = 0;
  atStep?: number;
}

export function steps(shown: Shown, { own, redraw, root }: Channel): TemplateResult {
  const { runs, symbols, atStep } = shown.report;
  const hidden = Math.max(runs[0].steps + 1 - ROWS_IN_SIGHT, 0);
  const scroll = Math.min(hidden * ROW_HEIGHT, MOST_SCROLL);
  const place = own(Place);
  if (place.atStep !== atStep) {
    place.atStep = atStep;
    place.first = Math.max(Math.min(place.first, shown.step), shown.step - ROWS_IN_SIGHT + 1);
    const top = (place.first / hidden) * scroll;
    queueMicrotask(() => root.querySelector(".steps .scroll")?.scrollTo({ top }));
  }
  // A table that is shown afresh starts at the top of its scroll bar, and has to be taken back to its place.
  const restore = (box?: Element): void =>
    queueMicrotask(() => box?.scrollTo({ top: (place.first / hidden) * scroll }));
  const onScroll = ({ target }: { target: HTMLElement }): void => {
    place.first = Math.round((target.scrollTop / scroll) * hidden) || 0;
    redraw();
  };
  const row = (_: unknown, offset: number): TemplateResult => {
    const step = Math.min(place.first, hidden) + offset;
    const { theta, loss, gradient } = shown.core.pointAt(0, step);
    const cells = [...theta, loss, ...gradient].map((value) => html`<td>${value}</td>`);
    return html`<tr aria-rowindex=${step + 2} aria-current=${step === shown.step}><th scope="row">${step}</th>${cells}</tr>`;
  };
  const headings = [shown.words.panels.step, ...symbols, "J", ...symbols.map((symbol) => `∂J/∂${symbol}`)];
  return html`<div class="scroll" role="group" tabindex="0" aria-label=${shown.words.viewNames.steps} @scroll=${onScroll}
    ${guard([], () => ref(restore))}>
    <table aria-rowcount=${runs[0].steps + 2}>
      <thead><tr aria-rowindex="1">${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
      <tbody>${Array.from({ length: Math.min(runs[0].steps + 1, ROWS_IN_SIGHT) }, row)}</tbody>
    </table>
    <div .style=${`height:${scroll}px`}></div>
  </div>`;
}
