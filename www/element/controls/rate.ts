// The learning rate's slider and field.

import { html, type TemplateResult } from "lit-html";
import { short } from "../../module/format.ts";
import { fill } from "../../words/index.ts";
import { set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { input } from "./fields.ts";
import { refusal } from "./messages.ts";
import { slider } from "./slider.ts";

/** The slider's value for a rate: its index in `rates`, with a fraction if it lies between two of them. */
function position(rates: number[], rate: number): number {
  const above = rates.findIndex((stop) => stop > rate);
  if (above <= 0) return above === 0 ? 0 : rates.length - 1;
  return above - Math.log(rates[above] / rate) / Math.log(rates[above] / rates[above - 1]);
}

export function rateRow(shown: Shown, channel: Channel): TemplateResult {
  const [{ rates, stableBelow, settings }, words] = [shown.report, shown.words.element];
  const max = rates.length - 1;
  const limit = stableBelow
    ? { share: position(rates, stableBelow) / max, text: fill(words.limit, short(stableBelow, 3)) }
    : undefined;
  const rate = {
    label: words.rateSlider,
    value: Math.round(position(rates, settings.eta)),
    valueText: limit ? `${settings.eta}, ${limit.text}` : String(settings.eta),
    choose: (index: number) => channel.send(set({ eta: rates[index] })),
  };
  return html`<div class="row rate">
    <label for="eta"><span class="roomy">${words.rate} </span><i>η</i></label>
    ${slider({ ...rate, max, limit }, channel)}${input(shown, channel, "eta")}
  </div>${refusal(shown, channel, "eta")}`;
}
