// The buttons and the surface that lie over the scatter plot for editing its points. While editing is off, a finger
// scrolls the page as usual.

import { html, type TemplateResult } from "lit-html";
import { pixel } from "../element/pictures/frame.ts";
import type { Picture } from "../element/pictures/picture.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { count, vector } from "../module/format.ts";
import type { Frame } from "../module/report.ts";
import { fill, type Words } from "../words/index.ts";
import { inWords } from "./decode.ts";
import { onKey, onPress } from "./editor-input.ts";
import { currentInfo, isSame } from "./info.ts";
import { MOST_POINTS, Points } from "./points.ts";

class Editor {
  /** The picture that has the tools. */
  picture?: Picture;
  /** They are there while editing is on. */
  points?: Points;
  /** What the first edit leaves out of the table. */
  losses?: string;
  /** The `originOf` the points that editing was turned on for. */
  origin?: unknown[];
}

/** Values that an edit and its Undo leave alone, and that another scene does not. */
function originOf({ scene, report }: Shown): unknown[] {
  return [scene.lesson, scene.fileName, report.settings.data ?? scene.editedSample];
}

/** Updates the overlay, and returns the hints that go beside the pictures. */
export function pointEditor(shown: Shown, channel: Channel): unknown {
  const [{ report, core, words }, editor] = [shown, channel.own(Editor)];
  const picture = channel.picture("fit") ?? channel.picture("data");
  // An edit writes plain numbers, which would lose a column's dates or words.
  const isConverted = ({ index }: { index: number }): boolean =>
    /date|two-words/.test(currentInfo(shown)?.columns[index].kind ?? "");
  const { columns = [], rows = 0 } = report.regression ?? {};
  const isEditable = picture && columns.length === 2 && rows <= MOST_POINTS && !columns.some(isConverted);
  editor.points = isEditable && isSame(originOf(shown), editor.origin) ? editor.points?.follow(shown) : undefined;
  const { points } = editor;
  const [xs = [0, 0], ys = [0, 0]] = points?.spans ?? [];
  core.holdScatter(xs[0], xs[1], ys[0], ys[1]);

  if (editor.picture) editor.picture.overlay = undefined;
  editor.picture = isEditable ? picture : undefined;
  if (editor.picture) {
    const under = editor.picture;
    under.overlay = (frame) => [points && surface(points, under, frame, words), toolbar(shown, channel, editor)];
  }
  if (!points) return undefined;
  const isFull = points.all.length >= MOST_POINTS;
  return html`<p class="provenance" id="edit-hint">${words.editor.hint} <span class="keys">${words.editor.keys}</span>
      ${isFull ? fill(words.editor.full, count(MOST_POINTS)) : undefined}</p>
    ${editor.losses && html`<p class="provenance losses" role="note">${editor.losses}</p>`}
    ${points.problem && html`<p class="refusal" role="alert">${fill(words.editor.refused, inWords(points.problem, words))}</p>`}`;
}

function losses(shown: Shown): string | undefined {
  const { report, words } = shown;
  const [others, skipped] = [(currentInfo(shown)?.columns.length ?? 2) - 2, report.regression?.skipped ?? 0];
  const lost = [
    ...(others > 0 ? [fill(words.editor.otherColumns, count(others))] : []),
    ...(skipped > 0 ? [fill(words.editor.skippedRows, count(skipped))] : []),
  ];
  return lost.length > 0 ? fill(words.editor.losses, lost.join(words.data.and)) : undefined;
}

function toolbar(shown: Shown, channel: Channel, editor: Editor): TemplateResult {
  const [{ words, canUndo }, { points }] = [shown, editor];
  const toggle = (): void => {
    [editor.points, editor.losses, editor.origin] = points ? [] : [new Points(channel), losses(shown), originOf(shown)];
    channel.redraw();
  };
  // Not `disabled`, which would throw the focus away on the last undo.
  const button = (kind: string, label: string, onClick: () => void, isIdle = false): TemplateResult =>
    html`<button class=${kind} aria-disabled=${isIdle} @click=${onClick}>${label}</button>`;
  const tools = points && [
    button("remove-point", words.editor.remove, () => points.remove()),
    button("undo-edit", words.element.undo, channel.undo, !canUndo),
  ];
  return html`<div class="framing">${tools}${button("edit", points ? words.editor.done : words.editor.edit, toggle)}</div>`;
}

function surface(points: Points, picture: Picture, frame: Frame, words: Words): TemplateResult {
  const { all, selected } = points;
  const [x, y] = pixel(frame, all[selected]);
  return html`<div class="editing" role="application" tabindex="0" aria-label=${words.editor.surface} aria-describedby="edit-hint"
    @pointerdown=${(event: PointerEvent) => onPress(points, picture, event)} @keydown=${(event: KeyboardEvent) => onKey(points, event)}>
    <div class="selection" .style=${`translate:${x}px ${y}px`}></div>
    <output>${fill(words.editor.selection, selected + 1, count(all.length), vector(all[selected], 6))}</output>
  </div>`;
}
