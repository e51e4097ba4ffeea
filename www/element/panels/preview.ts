// A thumbnail of the main picture. It shows what a drawer's choices do when the picture has scrolled out of sight.

import { html } from "lit-html";
import { Canvas } from "../../../build/wasm/descent.js";
import { count } from "../../module/format.ts";
import type { Control } from "../../module/types.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { reveal } from "./form.ts";

const easels = new WeakMap<HTMLCanvasElement, Canvas>();

export function preview(demo: Demo, drawer: Control): unknown {
  const pictures = demo.report.views.filter((view) => view in demo.words.descriptions);
  const view = drawer === "data" && pictures.includes("fit") ? "fit" : pictures[0];
  if (!view || !demo.has("all") || drawer === "share") return undefined;
  // The canvas is drawn in a microtask, by when the template below has been rendered.
  queueMicrotask(() => {
    const canvas = demo.root.querySelector<HTMLCanvasElement>(`[data-control=${drawer}] .preview canvas`);
    if (!canvas?.isConnected) return;
    const painter = easels.get(canvas) ?? new Canvas(canvas);
    easels.set(canvas, painter);
    painter.draw(demo.model.scene, view, demo.step, canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  });
  const [{ verdict, steps }] = demo.report.runs;
  const length = fill(steps === 1 ? demo.words.sentences.oneStep : demo.words.sentences.steps, count(steps));
  return html`<button class="preview" title=${demo.words.panels.toPicture} @click=${() => reveal(demo, ".picture")}>
    <canvas aria-hidden="true"></canvas>${demo.words.verdictNames[verdict]} · ${length}</button>`;
}
