// A field for an option. What the reader types stays in it, good or bad.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Report, Settings } from "../../module/report.ts";
import { loadExtras } from "../lazy.ts";
import { type Action, set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { refusalOf, textOf } from "./messages.ts";

/** The value that an option has in the scene, as text. */
export function setting({ settings }: Report, name: string): string {
  const value = settings[name.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as keyof Settings];
  return Array.isArray(value) ? value.join(", ") : (value?.toString() ?? "");
}

interface Field {
  /** What a text does to the scene. It is `undefined` for an empty field. */
  action?(text?: string): Action;
  /** What it means to leave the field empty. */
  placeholder?: string;
}

export function input(
  shown: Shown,
  { typing }: Channel,
  name: string,
  { action = (text) => set({ [name]: text }), placeholder }: Field = {},
): TemplateResult {
  const written = textOf(shown, name) ?? setting(shown.report, name);
  const onInput = ({ target, isComposing }: InputEvent & { target: HTMLInputElement }): void => {
    const text = target.value.trim() ? target.value : undefined;
    typing.type({ name, text: target.value, original: written }, action(text), !text || isComposing);
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === "Enter") typing.finish();
    if (event.key !== "Escape" || !typing.typed) return;
    event.preventDefault();
    typing.cancel();
  };
  // A text field, because a phone's number pad has no minus sign.
  // On getting the focus it fetches the extras, so that the words for a mistake are there before the first one.
  return html`<input type="text" id=${name} name=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    .value=${live(written)} placeholder=${placeholder ?? nothing}
    aria-invalid=${Boolean(refusalOf(shown, name))} aria-describedby="${name}-refusal" @focus=${loadExtras}
    @input=${onInput} @compositionend=${onInput} @keydown=${onKey} @blur=${() => typing.leave()}>`;
}
