import { html, type TemplateResult } from "lit-html";
import type { Channel, Shown } from "../shown.ts";
import { iconButton } from "./icons.ts";

export function undoButtons({ words, canUndo, canRedo }: Shown, { undo, redo }: Channel): TemplateResult {
  return html`<span class="undoing">${iconButton("undo", words, undo, !canUndo)}${iconButton("redo", words, redo, !canRedo)}</span>`;
}
