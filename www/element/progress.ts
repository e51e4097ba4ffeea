// What the reader sees of long work: how far it has come, and a way to cancel it.

import { html, type TemplateResult } from "lit-html";
import type { Work } from "../work.ts";
import type { Demo } from "./demo.ts";

/** A progress bar with a Cancel button, once the work has gone on for long enough to notice. */
export function progress(demo: Demo, label: string, work?: Work): TemplateResult | undefined {
  if (!work?.isSlow) return undefined;
  return html`<span class="work">${label}<progress aria-label=${label} .value=${work.done}></progress>
    <button @click=${() => work.cancel()}>${demo.words.element.cancel}</button></span>`;
}

/** Lies over the last picture while a new scene is being worked out, and after that has been cancelled. */
export function sceneProgress(demo: Demo): TemplateResult | undefined {
  const { model, words } = demo;
  const cancelled = model.isBlank ? words.element.cancelled : words.element.cancelledSince;
  const content =
    model.work?.state === "cancelled"
      ? html`<span class="work">${cancelled}<button @click=${() => demo.resync()}>${words.element.runAgain}</button></span>`
      : progress(demo, words.element.running, model.work);
  return content && html`<div class="over">${content}</div>`;
}
