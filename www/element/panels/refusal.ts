// Why an option was refused, with the place in a formula marked.

import { html, type TemplateResult } from "lit-html";
import { decimalButtons } from "../../data/decimal.ts";
import { explain, type Refusal } from "../../module/error.ts";
import { fill, type Words } from "../../words/index.ts";
import { textOf } from "../controls/messages.ts";
import { type Send, set } from "../scene/actions.ts";
import { has, type Shown } from "../shown.ts";

export function refusalMessage(
  shown: Shown,
  send: Send,
  name: string,
  refused: Refusal,
  isAway: boolean,
): TemplateResult {
  const [from, to] = refused.place ?? [];
  const text = name === "formula" ? [...(textOf(shown, name) ?? "")] : [];
  const part = (start: number, end: number): string => text.slice(Math.max(start, 0), end).join("");
  const place =
    from !== undefined && to !== undefined && name === "formula"
      ? html`<code>${part(from - 24, from)}<mark>${part(from, Math.min(to, from + 24)) || " "}</mark>${part(to, to + 24)}</code>`
      : undefined;
  const subject = isAway ? `${refused.option.includes(".") ? refused.option : titleOf(shown, name)}: ` : "";
  return html`<p class="refusal" id="${name}-refusal" role="alert">${place}${subject}${explain(refused, shown.words)}</p>
    ${decimalButtons(refused, shown.words, (decimal) => send(set({ decimal })))}`;
}

/** A reader knows an option by its field's label. An author who has mistyped an attribute knows it by its name. */
function titleOf({ report, isTouched, words }: Shown, name: string): string {
  const { start: theta, rate: eta } = words.element;
  const labels: Record<string, string> = { ...words.fieldNames, theta, eta, formula: words.panels.landscape };
  return ((isTouched || has(report, "all")) && labels[name]) || name;
}

/** Says that an option was passed over, since it would have had no effect. */
export function unusedNote(unused: Refusal, words: Words): TemplateResult {
  return html`<p class="unused" role="note">${fill(words.panels.passedOver, unused.option, explain(unused, words))}</p>`;
}
