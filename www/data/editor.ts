// The buttons and the surface that lie over the scatter plot for editing its points. While editing is off, a finger
// scrolls the page as usual.

import { html, render, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import { pixel } from "../element/pictures/frame.ts";
import type { Picture } from "../element/pictures/picture.ts";
import { count, vector } from "../module/format.ts";
import { fill } from "../words/index.ts";
import { inWords } from "./decode.ts";
import { onKey, onPress } from "./editor-input.ts";
import { currentInfo } from "./info.ts";
import { MOST_POINTS, Points } from "./points.ts";

export { default as styles } from "./data.css";

interface Editor {
  overlay: HTMLElement;
  isOn: boolean;
  /** They are kept while editing is off, so that an edit can still be undone later. */
  points?: Points;
  /** What the first edit leaves out of the table. */
  losses?: string;
}

const editors = new WeakMap<Demo, Editor>();

/** Updates the overlay, and returns the hints that go under the pictures. */
export function template(demo: Demo): unknown {
  const editor = editors.get(demo) ?? { overlay: document.createElement("div"), isOn: false };
  editors.set(demo, editor);
  const { regression } = demo.report;
  const picture = demo.pictures.get("fit") ?? demo.pictures.get("data");
  // An edit writes plain numbers, which would lose a column's dates or words.
  const isConverted = ({ index }: { index: number }): boolean =>
    /date|two-words/.test(currentInfo(demo)?.columns[index].kind ?? "");
  const isEditable =
    picture &&
    regression?.columns.length === 2 &&
    regression.rows <= MOST_POINTS &&
    !regression.columns.some(isConverted);
  if (editor.points?.isStale) editor.points = undefined;
  editor.isOn &&= Boolean(isEditable && editor.points);
  const points = editor.isOn ? editor.points : undefined;
  const [xs, ys] = points?.spans ?? [
    [0, 0],
    [0, 0],
  ];
  demo.model.scene.holdScatter(xs[0], xs[1], ys[0], ys[1]);

  if (!isEditable) return void editor.overlay.remove();
  if (editor.overlay.parentNode !== picture.node) picture.canvas.after(editor.overlay);
  // The selection's ring needs the frame that is about to be drawn.
  queueMicrotask(() => render([points && surface(points, picture), toolbar(demo, editor)], editor.overlay));
  if (!points) return undefined;
  const isFull = points.all.length >= MOST_POINTS;
  return html`<p class="provenance" id="edit-hint">${demo.words.editor.hint} <span class="keys">${demo.words.editor.keys}</span>
      ${isFull ? fill(demo.words.editor.full, count(MOST_POINTS)) : undefined}</p>
    ${editor.losses && html`<p class="provenance losses" role="note">${editor.losses}</p>`}
    ${points.problem && html`<p class="refusal" role="alert">${fill(demo.words.editor.refused, inWords(points.problem, demo.words))}</p>`}`;
}

function losses(demo: Demo): string | undefined {
  const [others, skipped] = [(currentInfo(demo)?.columns.length ?? 2) - 2, demo.report.regression?.skipped ?? 0];
  const lost = [
    ...(others > 0 ? [fill(demo.words.editor.otherColumns, count(others))] : []),
    ...(skipped > 0 ? [fill(demo.words.editor.skippedRows, count(skipped))] : []),
  ];
  return lost.length > 0 ? fill(demo.words.editor.losses, lost.join(demo.words.data.and)) : undefined;
}

function toolbar(demo: Demo, editor: Editor): TemplateResult {
  const { isOn, points } = editor;
  const toggle = (): void => {
    if (!editor.points) [editor.points, editor.losses] = [new Points(demo), losses(demo)];
    editor.isOn = !isOn;
    demo.redraw();
  };
  // Not `disabled`, which would throw the focus away on the last undo.
  const button = (kind: string, label: string, onClick: () => void, isIdle = false): TemplateResult =>
    html`<button class=${kind} aria-disabled=${isIdle} @click=${onClick}>${label}</button>`;
  const tools = [
    button("remove-point", demo.words.editor.remove, () => points?.remove()),
    button("undo", demo.words.editor.undo, () => points?.undo(), !points?.canUndo),
  ];
  return html`<div class="framing">${isOn ? tools : undefined}${button("edit", isOn ? demo.words.editor.done : demo.words.editor.edit, toggle)}</div>`;
}

function surface(points: Points, picture: Picture): TemplateResult {
  const { demo, all, selected } = points;
  const [x, y] = picture.frame ? pixel(picture.frame, all[selected]) : [0, 0];
  return html`<div class="editing" role="application" tabindex="0" aria-label=${demo.words.editor.surface} aria-describedby="edit-hint"
    @pointerdown=${(event: PointerEvent) => onPress(points, picture, event)} @keydown=${(event: KeyboardEvent) => onKey(points, event)}>
    <div class="selection" .style=${`translate:${x}px ${y}px`}></div>
    <output>${fill(demo.words.editor.selection, selected + 1, count(all.length), vector(all[selected], 6))}</output>
  </div>`;
}
