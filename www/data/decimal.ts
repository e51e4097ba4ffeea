// The switch between the two readings of a number such as 210.000.

import { html, type TemplateResult } from "lit-html";
import type { Refusal } from "../module/error.ts";
import type { Options } from "../module/types.ts";
import { fill, type Words } from "../words/index.ts";

export type Decimal = NonNullable<Options["decimal"]>;

/** A button for each reading, if the refusal asks which decimal mark a table has. */
export function decimalButtons(
  { cause, details }: Refusal,
  words: Words,
  choose: (decimal: Decimal) => void,
): TemplateResult | undefined {
  if (cause !== "table-ambiguous") return undefined;
  const [, , withPoint, withComma] = details;
  const button = (decimal: Decimal, value: string): TemplateResult =>
    html`<button value=${decimal} @click=${() => choose(decimal)}>${fill(words.data.readAs, value)}</button>`;
  return html`<div class="decimal-switch">${button("point", withPoint)}${button("comma", withComma)}</div>`;
}
