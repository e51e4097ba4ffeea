// The main picture in small, for a drawer that lies too far down the page to show what its choices do.

import { html } from "lit-html";
import { Easel } from "../../build/wasm/descent.js";
import type { Demo } from "../element/demo.ts";
import { count } from "../format.ts";
import type { Control } from "../types.ts";
import { descriptions } from "../words/element.ts";
import { panelWords, verdictNames } from "../words/panels.ts";
import { sentenceWords } from "../words/verdicts.ts";
import { reveal } from "./form.ts";

const easels = new WeakMap<HTMLCanvasElement, Easel>();

export function preview(demo: Demo, drawer: Control): unknown {
  const pictures = demo.report.views.filter((view) => view in descriptions);
  const view = drawer === "data" && pictures.includes("fit") ? "fit" : pictures[0];
  if (!view || !demo.has("all") || drawer === "share") return undefined;
  // By then the canvas is in place.
  queueMicrotask(() => {
    const canvas = demo.root.querySelector<HTMLCanvasElement>(`[data-control=${drawer}] .preview canvas`);
    if (!canvas?.isConnected) return;
    const easel = easels.get(canvas) ?? new Easel(canvas);
    easels.set(canvas, easel);
    easel.draw(demo.model.stage, view, demo.step, canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  });
  const [{ verdict, steps }] = demo.report.runs;
  const length = demo.say(steps === 1 ? sentenceWords.oneStep : sentenceWords.steps, count(steps));
  return html`<button class="preview" title=${demo.say(panelWords.toPicture)} @click=${() => reveal(demo, ".picture")}>
    <canvas aria-hidden="true"></canvas>${demo.say(verdictNames[verdict])} · ${length}</button>`;
}
