// Labelled fields and choices, for the drawers.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fill, type Words } from "../../words/index.ts";
import { input, refusal, setting } from "../controls/fields.ts";
import type { Demo } from "../demo.ts";
import type { GradientDescent } from "../gradient-descent.ts";

type Name = keyof Words["fieldNames"];

export function labelled(demo: Demo, name: Name, control: TemplateResult, width = ""): TemplateResult {
  return html`<div class="field ${width}">
    <label for=${name}>${demo.words.fieldNames[name]}</label>${control}${refusal(demo, name)}
  </div>`;
}

export function field(demo: Demo, name: Name, placeholder?: string): TemplateResult {
  return labelled(demo, name, input(demo, name, { placeholder }));
}

export function menu(demo: Demo, name: Name, choices: Record<string, string>, width = ""): TemplateResult {
  const options = Object.entries(choices).map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === setting(demo, name))}>${label}</option>`,
  );
  const onChange = ({ target }: { target: HTMLSelectElement }): void => demo.change({ [name]: target.value });
  return labelled(demo, name, html`<select id=${name} name=${name} @change=${onChange}>${options}</select>`, width);
}

/** A column's header, or its number if it has none. */
export function columnName(demo: Demo, { index, name }: { index: number; name: string }): string {
  return name || fill(demo.words.panels.column, index + 1);
}

export function chip(label: string, isOn: boolean, onClick: () => void): TemplateResult {
  return html`<button aria-pressed=${isOn} @click=${onClick}>${label}</button>`;
}

/** A scrolling box for content that may not fit. It takes the focus, so that a keyboard can scroll it. */
export function scroller(label: string, content: unknown, kind = ""): TemplateResult {
  return html`<div class="scroll ${kind}" role="group" tabindex="0" aria-label=${label}>${content}</div>`;
}

/** Scrolls to what a choice has just changed, unless half of it is in sight already. */
export async function reveal(demo: Demo, selector: string): Promise<void> {
  await (demo.element as GradientDescent).ready;
  const part = demo.root.querySelector(selector);
  if (!part) return;
  const { top, bottom } = part.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  if (middle < 0 || middle > innerHeight) part.scrollIntoView({ block: "nearest" });
}
