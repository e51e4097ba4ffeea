// The start's field, and the buttons that draw a random one and pin the run.

import { html, type TemplateResult } from "lit-html";
import { symbol } from "../../module/sentences.ts";
import { startMover } from "../pictures/start-mover.ts";
import { MOST_PINS, pin } from "../scene/pins.ts";
import { type Channel, has, type Shown } from "../shown.ts";
import { input } from "./fields.ts";
import { refusal } from "./messages.ts";

/** `trailing` stands at the end of the row. */
export function startRow(shown: Shown, channel: Channel, trailing?: unknown): TemplateResult {
  const [{ report, core }, words, { send }] = [shown, shown.words.element, channel];
  const drawStart = (): void => startMover(channel)(core.randomStart(Math.random() * 2 ** 32));
  const start = html`<label for="theta"><span class="roomy">${words.start} </span><i>${symbol(report)}</i></label>
    ${input(shown, channel, "theta")}<button @click=${drawStart}>${words.random}</button>`;
  const pinButton = html`<button title=${words.pinHint} aria-disabled=${report.runs.length > MOST_PINS}
    @click=${() => send(pin)}>${words.pin}</button>`;
  return html`<div class="row start">${has(report, "theta") ? start : undefined}${has(report, "compare") ? pinButton : undefined}${trailing}</div>
    ${has(report, "theta") ? refusal(shown, channel, "theta") : undefined}`;
}
