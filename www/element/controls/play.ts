// Play, the buttons that step, and the scrubber.

import { html, type TemplateResult } from "lit-html";
import { count } from "../../module/format.ts";
import type { Channel, Shown } from "../shown.ts";
import { iconButton } from "./icons.ts";
import { slider } from "./slider.ts";

export function playRow({ step, steps, isPlaying, words }: Shown, channel: Channel): TemplateResult {
  const { player } = channel;
  return html`<div class="row time">
    ${iconButton("reset", words, () => player.seek(0), step === 0)}
    ${iconButton("back", words, () => player.skip(-1), step === 0)}
    ${iconButton(isPlaying ? "pause" : "play", words, () => player.toggle())}
    ${iconButton("forward", words, () => player.skip(1), step === steps)}
    ${iconButton("end", words, () => player.seek(Infinity), step === steps)}
    ${slider({ label: words.element.scrubber, value: step, max: steps, choose: (to) => player.seek(to) }, channel)}
    <span class="count roomy" aria-hidden="true">${count(step)} / ${count(steps)}</span>
  </div>`;
}
