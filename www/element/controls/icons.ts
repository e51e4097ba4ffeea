import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../words/index.ts";

const ICONS = {
  reset: "M5 5h2v14H5zM19 5v14L8 12z",
  back: "M15.5 5 17 6.5 11.5 12l5.5 5.5-1.5 1.5-7-7z",
  play: "M8 4.5v15L20 12z",
  pause: "M6.5 5h4v14h-4zM13.5 5h4v14h-4z",
  forward: "M8.5 5 7 6.5l5.5 5.5L7 17.5 8.5 19l7-7z",
  end: "M17 5h2v14h-2zM5 5v14l11-7z",
  undo: "M9 4 3 9.5 9 15v-4.5h5.5a3.75 3.75 0 0 1 0 7.5H9v2h5.5a5.75 5.75 0 0 0 0-11.5H9z",
  redo: "m15 4 6 5.5-6 5.5v-4.5H9.5a3.75 3.75 0 0 0 0 7.5H15v2H9.5a5.75 5.75 0 0 1 0-11.5H15z",
};

/** A button that `isIdle` is dimmed but not `disabled`, which would throw the focus away. */
export function iconButton(name: keyof typeof ICONS, words: Words, act: () => void, isIdle = false): TemplateResult {
  const label = words.element[name];
  return html`<button class="icon ${name}" aria-label=${label} title=${label} aria-disabled=${isIdle} @click=${act}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg></button>`;
}
