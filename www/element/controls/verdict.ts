import { html, type TemplateResult } from "lit-html";
import { sentence } from "../../module/sentences.ts";
import type { Channel, Shown } from "../shown.ts";
import { fixOffer } from "./fix.ts";

/** Where the run stands at `step` or, from its last step on, how it ended and what would mend that. */
export function verdictRow(shown: Shown, channel: Channel, step: number, offersFix = true): TemplateResult {
  const { core, report, words } = shown;
  const [run] = report.runs;
  const hasEnded = step >= run.steps;
  const offer =
    offersFix && hasEnded && !report.settings.controls?.includes("none") ? fixOffer(shown, channel) : undefined;
  return html`<p class="verdict" part="verdict" data-verdict=${hasEnded ? run.verdict : ""}>${sentence(core, report, 0, step, words)} ${offer}</p>`;
}
