// A field for an option. What the reader types stays in it, good or bad, with any refusal beside it.

import { html, noChange, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Refusal, tersely } from "../../module/error.ts";
import type { Settings } from "../../module/report.ts";
import type { Demo } from "../demo.ts";
import { lazy, type Panel, withWords } from "../lazy.ts";

/** The milliseconds to wait after a key, so that a half-typed number such as “1e” is not refused. */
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

/** Stands in for the refusal panel if that cannot be fetched, so that a refusal still names its cause. */
const TERSE: Panel<[string, Refusal, boolean]> = {
  template: (_, name, refused) =>
    html`<p class="refusal" id="${name}-refusal" role="alert">${name}: ${tersely(refused)}</p>`,
  styles: "",
};

/** A field fetches this panel when it gets the focus, so that the panel has loaded before the first mistake. */
const refusalPanel = (): Promise<typeof TERSE> => withWords(import("../panels/refusal.ts")).catch(() => TERSE);

/** Says that an option was passed over, since it would have had no effect. */
export function unusedNote(demo: Demo, unused: Refusal): unknown {
  return lazy(demo, refusalPanel, unused.option, unused, true);
}

/** Why an option was refused, if it was. With `isAway`, the message is not beside a field, so it names the option. */
export function refusal(demo: Demo, name: string, isAway = false): unknown {
  const refused = demo.model.refusals.get(name);
  if (!refused) return undefined;
  demo.explained.add(name);
  return lazy(demo, refusalPanel, name, refused, isAway);
}
