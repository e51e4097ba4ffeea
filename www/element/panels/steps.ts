// The table of every step. Only the rows and columns that fit whole are in the DOM, so no number is ever cut.

import { html, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { digitsAsked, short } from "../../module/format.ts";
import { digitsFor } from "../../module/sentences.ts";
import type { Channel, Shown } from "../shown.ts";

const MOST_ROWS = 10;
const USUAL_DIGITS = 6;
/** In pixels: a row, the widest character of a number in any common font, and the padding of a cell. */
const [ROW_HEIGHT, CHARACTER_WIDTH, PADDING] = [28, 8, 12];
/** Browsers cap an element's height, so in a very long run a row takes less scrolling. */
const MOST_SCROLL = 4e6;

/** The part of the table that is in sight. */
class Place {
  firstRow = 0;
  firstColumn = 0;
  /** The step that was on show when the first row was chosen. */
  atStep?: number;
  /** How far down the scroll bar the first row lies. */
  top = 0;
  size: { width: number; height: number };
  readonly #observer: ResizeObserver;

  constructor({ root, redraw }: Channel) {
    this.size = { width: root.host.clientWidth, height: Infinity };
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width > 0) this.size = contentRect;
      redraw();
    });
  }

  readonly attach = (box?: Element): void => {
    this.#observer.disconnect();
    if (!box) return;
    this.#observer.observe(box);
    // A table that is shown afresh starts at the top of its scroll bar, and has to be taken back to its place.
    queueMicrotask(() => box.scrollTo({ top: this.top }));
  };
}

export function steps(shown: Shown, { own, redraw, root }: Channel): TemplateResult {
  const [{ runs, symbols, atStep, settings }, words, place] = [shown.report, shown.words.panels, own(Place)];
  const roomForRows = Math.max(Math.floor((place.size.height + 1) / ROW_HEIGHT) - 1, 1);
  const count = Math.min(runs[0].steps + 1, roomForRows, MOST_ROWS);
  const hidden = runs[0].steps + 1 - count;
  const scroll = Math.min(hidden * ROW_HEIGHT, MOST_SCROLL);
  if (place.atStep !== atStep) {
    place.atStep = atStep;
    place.firstRow = Math.max(Math.min(place.firstRow, shown.step), shown.step - count + 1);
    queueMicrotask(() => root.querySelector(".steps .scroll")?.scrollTo({ top: place.top }));
  }
  place.top = (place.firstRow / hidden) * scroll || 0;
  const onScroll = ({ target }: { target: HTMLElement }): void => {
    place.firstRow = Math.round((target.scrollTop / scroll) * hidden) || 0;
    redraw();
  };

  const first = Math.min(place.firstRow, hidden);
  const digits = digitsAsked(settings) ?? Math.max(digitsFor(runs[0]), USUAL_DIGITS);
  const headings = [...symbols, "J", ...symbols.map((symbol) => `∂J/∂${symbol}`)];
  const rows = Array.from({ length: count }, (_, offset) => {
    const { theta, loss, gradient } = shown.core.pointAt(0, first + offset);
    return [...theta, loss, ...gradient].map((value) => short(value, digits));
  });
  const room = place.size.width - widthOf([words.step, String(runs[0].steps)]);
  const pages = paged(
    headings.map((heading, column) => widthOf([heading, ...rows.map((row) => row[column])])),
    room,
  );
  const page = pages.findLastIndex((column) => column <= place.firstColumn);
  const inSight = (cells: string[]): string[] => cells.slice(pages[page], pages[page + 1]);
  const turn = (sign: string, label: string, column?: number): TemplateResult => {
    const onClick = (): void => {
      place.firstColumn = column ?? place.firstColumn;
      redraw();
    };
    return html`<button aria-label=${label} title=${label} aria-disabled=${column === undefined} @click=${onClick}>${sign}</button>`;
  };
  const pager = (): TemplateResult =>
    html`<div class="pager">${turn("‹", words.earlierColumns, pages[page - 1])}${page + 1} / ${pages.length}${turn("›", words.laterColumns, pages[page + 1])}</div>`;
  const row = (cells: string[], offset: number): TemplateResult =>
    html`<tr aria-rowindex=${first + offset + 2} aria-current=${first + offset === shown.step}>
      <th scope="row">${first + offset}</th>${inSight(cells).map((cell) => html`<td>${cell}</td>`)}</tr>`;

  return html`${pages.length > 1 ? pager() : undefined}
    <div class="scroll" role="group" tabindex="0" aria-label=${shown.words.viewNames.steps} @scroll=${onScroll} ${ref(place.attach)}>
      <table aria-rowcount=${runs[0].steps + 2}>
        <thead><tr aria-rowindex="1">${[words.step, ...inSight(headings)].map((heading) => html`<th>${heading}</th>`)}</tr></thead>
        <tbody>${rows.map(row)}</tbody>
      </table>
      <div .style=${`height:${scroll}px`}></div>
    </div>`;
}

function widthOf(cells: string[]): number {
  return Math.max(...cells.map(({ length }) => length)) * CHARACTER_WIDTH + PADDING;
}

/** The first column of each page, where a page holds as many columns as fit in `room`. */
function paged(widths: number[], room: number): number[] {
  const firsts: number[] = [];
  let left = 0;
  for (const [column, width] of widths.entries()) {
    if (width > left) {
      firsts.push(column);
      left = room;
    }
    left -= width;
  }
  return firsts;
}
