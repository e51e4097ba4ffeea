// The field for a typed loss.

import { html, type TemplateResult } from "lit-html";
import { countVariables } from "../../../build/wasm/descent.js";
import { explain } from "../../module/error.ts";
import { input } from "../controls/fields.ts";
import { refusal } from "../controls/messages.ts";
import { type Action, set, typeFormula } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";

/** A field that is left empty gets its formula back. */
function action(formula?: string): Action {
  return formula ? typeFormula(formula, countVariables(formula)) : set({});
}

export function formulaInput(shown: Shown, channel: Channel): TemplateResult {
  return input(shown, channel, "formula", { action });
}

export function formulaMessages(shown: Shown, channel: Channel): unknown {
  const { scene, accepted, refusals, typed, words } = shown;
  // A valid formula can be undefined at the start. That refusal is repeated here, as the start's field is far away.
  const isHeldBack = !typed && scene.options.formula !== accepted.options.formula && !refusals.has("formula");
  const lack = isHeldBack && refusals.get("theta");
  return [
    refusal(shown, channel, "formula"),
    lack ? html`<p class="refusal">${explain(lack, words)} ${words.panels.needsStart}</p>` : undefined,
  ];
}
