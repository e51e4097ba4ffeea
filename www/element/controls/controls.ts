// The controls that a plain embed has.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { count, short } from "../../module/format.ts";
import { symbol } from "../../module/sentences.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { MOST_PINS, pin } from "../scene/pins.ts";
import { input, refusal } from "./fields.ts";
import { fixOffer } from "./fix.ts";

type SliderEvent = { target: HTMLInputElement };

/** The slider's value for a rate: its index in `rates`, with a fraction if it lies between two of them. */
function position(rates: number[], rate: number): number {
  const above = rates.findIndex((stop) => stop > rate);
  if (above <= 0) return above === 0 ? 0 : rates.length - 1;
  return above - Math.log(rates[above] / rate) / Math.log(rates[above] / rates[above - 1]);
}

export function rateRow(demo: Demo): TemplateResult {
  const { rates, stableBelow, settings } = demo.report;
  const last = rates.length - 1;
  const limit = stableBelow && fill(demo.words.element.limit, short(stableBelow, 3));
  return html`<div class="row rate">
    <label for="eta"><span class="roomy">${demo.words.element.rate} </span><i>η</i></label>
    <div class="slider" .style=${`--limit:${stableBelow ? position(rates, stableBelow) / last : 2}`}>
      <input type="range" max=${last} .value=${live(String(Math.round(position(rates, settings.eta))))}
        aria-label=${demo.words.element.rateSlider} aria-valuetext=${limit ? `${settings.eta}, ${limit}` : settings.eta}
        @input=${({ target }: SliderEvent) => demo.change({ eta: rates[target.valueAsNumber] })}>
      ${limit ? html`<span class="limit" aria-hidden="true">${limit}</span>` : undefined}
    </div>
    ${input(demo, "eta")}
  </div>${refusal(demo, "eta")}`;
}

export function verdictRow(demo: Demo, verdict: string): TemplateResult {
  const { runs, settings } = demo.report;
  const hasEnded = demo.step >= runs[0].steps;
  const offer = hasEnded && !settings.controls?.includes("none") ? fixOffer(demo) : undefined;
  return html`<p class="verdict" part="verdict" tabindex="-1" data-verdict=${hasEnded ? runs[0].verdict : ""}>${verdict} ${offer}</p>`;
}

const ICONS = {
  reset: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  forward: "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
};

function iconButton(demo: Demo, name: keyof typeof ICONS, onClick: () => void, isIdle = false): TemplateResult {
  const label = demo.words.element[name];
  return html`<button class="icon ${name}" aria-label=${label} title=${label} aria-disabled=${isIdle} @click=${onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg></button>`;
}

export function playRow(demo: Demo): TemplateResult {
  const { player, step, steps } = demo;
  return html`<div class="row time">
    ${iconButton(demo, "reset", () => player.seek(0), step === 0)}
    ${iconButton(demo, "back", () => player.skip(-1), step === 0)}
    ${iconButton(demo, player.isPlaying ? "pause" : "play", () => player.toggle())}
    ${iconButton(demo, "forward", () => player.skip(1), step === steps)}
    ${iconButton(demo, "end", () => player.seek(Infinity), step === steps)}
    <div class="slider"><input type="range" max=${steps} .value=${live(String(step))} aria-label=${demo.words.element.scrubber}
      @input=${({ target }: SliderEvent) => player.seek(target.valueAsNumber)}></div>
    <span class="count roomy" aria-hidden="true">${count(step)} / ${count(steps)}</span>
  </div>`;
}

export function startRow(demo: Demo): TemplateResult {
  const randomStart = (): void => demo.change({ theta: [...demo.model.scene.randomStart(Math.random() * 2 ** 32)] });
  const start = html`<label for="theta"><span class="roomy">${demo.words.element.start} </span><i>${symbol(demo.report)}</i></label>
    ${input(demo, "theta")}<button @click=${randomStart}>${demo.words.element.random}</button>`;
  const pinButton = html`<button title=${demo.words.element.pinHint} ?disabled=${demo.report.runs.length > MOST_PINS}
    @click=${() => pin(demo)}>${demo.words.element.pin}</button>`;
  return html`<div class="row start">${demo.has("theta") ? start : undefined}${demo.has("compare") ? pinButton : undefined}</div>
    ${demo.has("theta") ? refusal(demo, "theta") : undefined}`;
}
