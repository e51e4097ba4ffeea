// What goes where: the main picture, the rate, the verdict, and then all the rest.

import { html, noChange, type TemplateResult } from "lit-html";
import type { Control } from "../module/types.ts";
import { playRow, rateRow, startRow, verdictRow } from "./controls/controls.ts";
import { refusal, unusedNote } from "./controls/fields.ts";
import { sceneProgress } from "./controls/progress.ts";
import type { Demo } from "./demo.ts";
import { panel } from "./lazy.ts";
import type { Picture } from "./pictures/picture.ts";

const IN_DRAWERS: Control[] = ["formula", "data", "optimizer", "stop", "share"];

export function layout(demo: Demo, pictures: Picture[], verdict: string, keepsReadouts: boolean): TemplateResult {
  const { report } = demo;
  const [main, ...others] = pictures.map((picture) => picture.describe(verdict));
  // On a wide screen, a second picture stands beside the first, unless it is only the loss.
  const beside = pictures[1] && pictures[1].view !== "loss" ? others.shift() : undefined;
  const when = (isShown: unknown, part: () => unknown): unknown => (isShown ? part() : undefined);

  demo.explained.clear();
  const controls = [
    demo.notice && html`<p class="refusal notice" role="alert">${demo.words.linkFaults[demo.notice]}</p>`,
    when(demo.has("eta") && demo.tellsOfRun, () => rateRow(demo)),
    when(demo.tellsOfRun, () => verdictRow(demo, verdict)),
    when(demo.has("play") && demo.tellsOfRun, () => playRow(demo)),
    when((demo.has("theta") || demo.has("compare")) && demo.tellsOfRun, () => startRow(demo)),
    when(demo.tellsOfRun && (report.runs.length > 1 || report.restarts), () => panel(demo, "runs")),
    when(demo.has("data") || demo.source.arrival || (report.regression && !report.settings.data), () =>
      panel(demo, "data"),
    ),
  ];
  const chooser = when(demo.has("all"), () => panel(demo, "chooser"));
  const readouts = when(report.views.length > pictures.length, () =>
    keepsReadouts ? noChange : panel(demo, "readouts"),
  );
  const drawers = when(
    IN_DRAWERS.some((control) => demo.has(control)),
    () => panel(demo, "drawers"),
  );
  const unexplained = [...demo.model.refusals.keys()].filter((name) => !demo.explained.has(name));

  return html`<div class="demo ${beside ? "paired" : ""}" part="frame" lang=${demo.words.htmlLang}>
    ${main}${sceneProgress(demo)}
    <div class="controls">${unexplained.map((name) => refusal(demo, name, true))}${report.unused.map((it) => unusedNote(demo, it))}${controls}</div>
    ${when(beside, () => html`<div class="beside" part="beside">${beside}</div>`)}
    ${chooser}
    <div class="more">${others}${readouts}</div>
    ${drawers}
    <div class="unseen" role="status"></div>
  </div>`;
}
