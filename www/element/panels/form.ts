// Labelled fields and choices, for the panels.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { fill, type Words } from "../../words/index.ts";
import { input, setting } from "../controls/fields.ts";
import { refusal } from "../controls/messages.ts";
import type { GradientDescent } from "../gradient-descent.ts";
import { type Action, set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";

type Name = keyof Words["fieldNames"];
export type Entry = readonly [value: string | number, label: string];

export function labelled(id: string, label: string, control: unknown, width = ""): TemplateResult {
  return html`<div class="field ${width}"><label for=${id}>${label}</label>${control}</div>`;
}

export function options(entries: Entry[], chosen?: Entry[0]): TemplateResult[] {
  return entries.map(
    ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
  );
}

export function select(
  id: string,
  entries: Entry[],
  chosen: Entry[0],
  choose: (value: string) => void,
): TemplateResult {
  return html`<select id=${id} @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}>${options(entries, chosen)}</select>`;
}

/** A labelled field for an option, with its refusal. */
export function field(shown: Shown, channel: Channel, name: Name, placeholder?: string): TemplateResult {
  const control = [input(shown, channel, name, { placeholder }), refusal(shown, channel, name)];
  return labelled(name, shown.words.fieldNames[name], control);
}

/** A labelled menu for an option, with its refusal. */
export function menu(
  shown: Shown,
  channel: Channel,
  name: Name,
  choices: Record<string, string>,
  { width = "", action = (value: string): Action => set({ [name]: value }) } = {},
): TemplateResult {
  const control = select(name, Object.entries(choices), setting(shown.report, name), (it) => channel.send(action(it)));
  return labelled(name, shown.words.fieldNames[name], [control, refusal(shown, channel, name)], width);
}

/** A column's header, or its number if it has none. */
export function columnName(words: Words, { index, name }: { index: number; name: string }): string {
  return name || fill(words.panels.column, index + 1);
}

export function chip(label: string, isOn: boolean, onClick: () => void): TemplateResult {
  return html`<button aria-pressed=${isOn} @click=${onClick}>${label}</button>`;
}

/** A scrolling box for content that may not fit. It takes the focus, so that a keyboard can scroll it. */
export function scroller(label: string, content: unknown, kind = ""): TemplateResult {
  return html`<div class="scroll ${kind}" role="group" tabindex="0" aria-label=${label}>${content}</div>`;
}

/** Calls `use` with a part, once what was just sent has been drawn. */
export async function onceDrawn(root: ShadowRoot, selector: string, use: (part: HTMLElement) => void): Promise<void> {
  await (root.host as GradientDescent).ready;
  const part = root.querySelector<HTMLElement>(selector);
  if (part) use(part);
}

/** Scrolls to what a choice has just changed, unless half of it is in sight already. */
export function reveal(root: ShadowRoot, selector: string): void {
  onceDrawn(root, selector, (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    const middle = (top + bottom) / 2;
    if (middle < 0 || middle > innerHeight) part.scrollIntoView({ block: "nearest" });
  });
}
