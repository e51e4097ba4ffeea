// The field for a typed loss. The picture follows the typing, and keeps the reader's other settings where it can.

import { html, type TemplateResult } from "lit-html";
import { explain } from "../../module/error.ts";
import { input } from "../controls/fields.ts";
import type { Demo } from "../demo.ts";
import { type Texts, untied } from "../model.ts";
import { labelled } from "./form.ts";

const FOR_ANY_FORMULA = ["eta", "restarts", "stop", "tolerance", "max-steps"];
const FOR_AS_MANY_VARIABLES = [...FOR_ANY_FORMULA, "theta", "range", "compare"];

/**
 * The options from when the typing began. They are carried over from there, and not from the last keystroke, because a
 * half-typed `x² + y²` has only one variable and would lose a start that has two.
 */
const beginnings = new WeakMap<Demo, { texts: Texts; variables: number }>();

function begin(demo: Demo): void {
  const { regression, symbols } = demo.report;
  beginnings.set(demo, { texts: regression ? {} : demo.model.accepted, variables: symbols.length });
}

function commit(demo: Demo, formula?: string): void {
  if (formula === demo.texts.formula) return;
  demo.changeObjective(formula ? { ...carriedOver(demo, formula), formula } : {});
}

/** Those of the reader's earlier options that this formula accepts. */
function carriedOver(demo: Demo, formula: string): Texts {
  const { texts = {}, variables } = beginnings.get(demo) ?? {};
  const some = (names: string[]): Texts =>
    Object.fromEntries(Object.entries(texts).filter(([name]) => names.includes(name)));
  const suits = (kept: Texts): boolean => !demo.model.attempt({ ...untied(demo.model.accepted), ...kept, formula });
  const [all, general] = [some(FOR_AS_MANY_VARIABLES), some(FOR_ANY_FORMULA)];
  if (suits(all) && demo.report.symbols.length === variables) return all;
  return suits(general) ? general : {};
}

export function formulaField(demo: Demo): TemplateResult {
  const { accepted, refusals } = demo.model;
  const field = input(demo, "formula", { commit: (formula) => commit(demo, formula) });
  // A valid formula can be undefined at the start. That refusal is repeated here, as the start's field is far away.
  const lack = demo.texts.formula !== accepted.formula && !refusals.has("formula") && refusals.get("theta");
  const control = html`${field}${lack ? html`<p class="refusal">${explain(lack, demo.words)} ${demo.words.panels.needsStart}</p>` : undefined}`;
  return html`<div class="fields" @focusin=${() => begin(demo)}>${labelled(demo, "formula", control, "full")}</div>`;
}
