// A field for an option. What the reader types stays in it, good or bad, with any refusal beside it.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Refusal, tersely } from "../error.ts";
import type { Settings } from "../report.ts";
import type { Demo } from "./demo.ts";
import { lazy, type Panel, withWords } from "./panels.ts";

/** Long enough that “−” or “1e” on the way to a number is not refused. */
const TYPING_PAUSE = 450;
let pause = 0;

/** The value that an option has in the scene, as text. */
export function setting(demo: Demo, name: string): string {
  const value = demo.report.settings[name.replace(/-(.)/, (_, letter) => letter.toUpperCase()) as keyof Settings];
  return Array.isArray(value) ? value.join(", ") : (value?.toString() ?? "");
}

interface Extras {
  commit?(text?: string): void;
  /** What it means to leave the field empty. */
  placeholder?: string;
}

export function input(
  demo: Demo,
  name: string,
  { commit = (text) => demo.change({ [name]: text }), placeholder }: Extras = {},
): TemplateResult {
  const finish = ({ value }: HTMLInputElement): void => {
    clearTimeout(pause);
    demo.typing = undefined;
    commit(value.trim() ? value : undefined);
    demo.redraw();
  };
  const onInput = ({ target, isComposing }: InputEvent & { target: HTMLInputElement }): void => {
    clearTimeout(pause);
    demo.typing = name;
    if (target.value.trim() && !isComposing) pause = setTimeout(() => finish(target), TYPING_PAUSE);
  };
  const onLeave = ({ target }: { target: HTMLInputElement }): void => {
    if (demo.typing === name) finish(target);
  };
  const text = demo.element.getAttribute(name) ?? setting(demo, name);
  // A text field, because a phone's number pad has no minus sign.
  return html`<input type="text" id=${name} name=${name} autocomplete="off" autocapitalize="off" spellcheck="false"
    .value=${demo.typing === name ? noChange : live(text)} aria-invalid=${demo.model.refusals.has(name)}
    placeholder=${placeholder ?? nothing} aria-describedby="${name}-refusal" @focus=${refusalPanel} @input=${onInput} @blur=${onLeave}
    @change=${({ target }: { target: HTMLInputElement }) => finish(target)}>`;
}

/** Without a network, a refusal must still name its cause. */
const TERSE: Panel<[string, Refusal, boolean]> = {
  template: (_, name, refused) =>
    html`<p class="refusal" id="${name}-refusal" role="alert">${name}: ${tersely(refused)}</p>`,
  styles: "",
};

/** A field asks for it on getting the focus, so that the words are there before any mistake. */
const refusalPanel = (): Promise<typeof TERSE> => withWords(import("../panels/refusal.ts")).catch(() => TERSE);

/** Why an option was refused, if it was. Away from its field, the message has to name the option. */
export function refusal(demo: Demo, name: string, isAway = false): unknown {
  const refused = demo.model.refusals.get(name);
  if (!refused) return undefined;
  demo.explained.add(name);
  return lazy(demo, refusalPanel, name, refused, isAway);
}
