// What goes where in a post: the main picture, the rate, the verdict, and then all the rest.

import { html, type TemplateResult } from "lit-html";
import type { Control } from "../module/types.ts";
import { messages } from "./controls/messages.ts";
import { playRow } from "./controls/play.ts";
import { sceneProgress } from "./controls/progress.ts";
import { rateRow } from "./controls/rate.ts";
import { startRow } from "./controls/start.ts";
import { undoButtons } from "./controls/undo.ts";
import { verdictRow } from "./controls/verdict.ts";
import { lazy } from "./lazy.ts";
import type { Picture } from "./pictures/picture.ts";
import { type Channel, has, type Shown, tellsOfRun } from "./shown.ts";

/** A way to arrange an element's parts. The full page has one of its own. */
export interface Layout {
  /** It must hold a `.demo`, which takes the colours, and an `.unseen[role=status]`, which announces the verdict. */
  template(shown: Shown, channel: Channel, pictures: Picture[]): TemplateResult;
  styles?: string;
  onDrawn?(shown: Shown): void;
}

const IN_DRAWERS: Control[] = ["formula", "data", "optimizer", "stop", "share"];

export const inAPost: Layout = { template };

function template(shown: Shown, channel: Channel, pictures: Picture[]): TemplateResult {
  const { report } = shown;
  const [main, ...others] = pictures.map(({ node }) => node);
  // On a wide screen, a second picture stands beside the first, unless it is only the loss.
  const beside = pictures[1] && pictures[1].view !== "loss" ? others.shift() : undefined;
  const ofRun = (isShown: unknown, part: () => unknown): unknown =>
    isShown && tellsOfRun(report) ? part() : undefined;
  const extra = (isShown: unknown, name: "runTables" | "dataStatus" | "readouts" | "drawers"): unknown =>
    isShown ? lazy(shown, channel, (extras) => extras[name](shown, channel)) : undefined;

  const undo = has(report, "compare") ? undoButtons(shown, channel) : undefined;
  const controls = [
    ofRun(has(report, "eta"), () => rateRow(shown, channel)),
    ofRun(true, () => verdictRow(shown, channel, shown.step)),
    ofRun(has(report, "play"), () => playRow(shown, channel)),
    ofRun(has(report, "theta") || has(report, "compare"), () => startRow(shown, channel, undo)),
    extra(tellsOfRun(report) && (report.runs.length > 1 || report.restarts), "runTables"),
    extra(has(report, "data") || shown.source || (report.regression && !report.settings.data), "dataStatus"),
  ];
  const hasDrawers = IN_DRAWERS.some((control) => has(report, control));
  const [readouts, drawers] = [extra(report.views.length > pictures.length, "readouts"), extra(hasDrawers, "drawers")];

  return html`<div class="demo ${beside ? "paired" : ""}" part="frame" lang=${shown.words.htmlLang}>
    ${main}${sceneProgress(shown, channel)}
    <div class="controls">${messages(shown, channel)}${controls}</div>
    ${beside && html`<div class="beside" part="beside">${beside}</div>`}
    <div class="more">${others}${readouts}</div>
    ${drawers}
    <div class="unseen" role="status"></div>
  </div>`;
}
