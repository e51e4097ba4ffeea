// What the reader sees of long work: how far it has come, and a way to cancel it.

import { html, type TemplateResult } from "lit-html";
import type { Work } from "../../module/work.ts";
import { fill, type Words } from "../../words/index.ts";
import { set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";

const FEW_STEPS = 20;

/** A progress bar with a Cancel button, once the work has gone on for long enough to notice. */
export function progress(words: Words, label: string, work?: Work): TemplateResult | undefined {
  if (!work?.isSlow) return undefined;
  return html`<span class="work">${label}<progress aria-label=${label} .value=${work.done}></progress>
    <button @click=${() => work.cancel()}>${words.element.cancel}</button></span>`;
}

/** Lies over the last picture while a new scene is being worked out, and after that has been cancelled. */
export function sceneProgress(shown: Shown, channel: Channel): TemplateResult | undefined {
  const { work, words } = shown;
  const content =
    work?.state === "cancelled" ? cancelled(shown, channel) : progress(words, words.element.running, work);
  return content && html`<div class="over">${content}</div>`;
}

function cancelled({ isBlank, words }: Shown, { send, rerun }: Channel): TemplateResult {
  const again = html`<button @click=${rerun}>${words.element.runAgain}</button>`;
  if (!isBlank) return html`<span class="work">${words.element.cancelledSince}${again}</span>`;
  // Until there is a scene there are no controls, so a short run is the reader's way in.
  const shorten = (): void => send(set({ "max-steps": FEW_STEPS, restarts: undefined }));
  return html`<span class="work">${words.element.cancelled}${again}
    <button @click=${shorten}>${fill(words.element.runShorter, FEW_STEPS)}</button></span>`;
}
