// Why an option was refused, with the place in a formula marked.

import { html, type TemplateResult } from "lit-html";
import { decimalButtons } from "../../data/decimal.ts";
import type { Refusal } from "../../module/error.ts";
import { explain } from "../../module/error.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";

export { default as styles } from "./refusal.css";

export function template(demo: Demo, name: string, refused: Refusal, isAway: boolean): TemplateResult {
  const [from, to] = refused.place ?? [];
  const text = [...(demo.element.getAttribute(name) ?? "")];
  const part = (start: number, end: number): string => text.slice(Math.max(start, 0), end).join("");
  const place =
    from !== undefined && to !== undefined && name === "formula"
      ? html`<code>${part(from - 24, from)}<mark>${part(from, Math.min(to, from + 24)) || " "}</mark>${part(to, to + 24)}</code>`
      : undefined;
  const subject = isAway ? `${refused.option.includes(".") ? refused.option : name}: ` : "";
  if (demo.report.unused.includes(refused)) {
    return html`<p class="unused" role="note">${fill(demo.words.panels.passedOver, name, explain(refused, demo.words))}</p>`;
  }
  return html`<p class="refusal" id="${name}-refusal" role="alert">${place}${subject}${explain(refused, demo.words)}</p>
    ${decimalButtons(refused, demo.words, (decimal) => demo.change({ decimal }))}`;
}
