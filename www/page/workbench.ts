// The full page's layout. It fills the window, and the pictures, Play and the verdict never scroll away.

import { html, type TemplateResult } from "lit-html";
import { dataTools } from "../data/status.ts";
import { messages } from "../element/controls/messages.ts";
import { playRow } from "../element/controls/play.ts";
import { sceneProgress } from "../element/controls/progress.ts";
import { rateRow } from "../element/controls/rate.ts";
import { verdictRow } from "../element/controls/verdict.ts";
import type { Layout } from "../element/layout.ts";
import { formulaMessages } from "../element/panels/formula.ts";
import { Opened } from "../element/panels/opened.ts";
import { readout } from "../element/panels/readouts.ts";
import type { Picture } from "../element/pictures/picture.ts";
import { open } from "../element/scene/actions.ts";
import type { Scene } from "../element/scene/scene.ts";
import { type Channel, has, type Shown, tellsOfRun } from "../element/shown.ts";
import { lessonCard } from "../lessons/card.ts";
import lessonStyles from "../lessons/lessons.css";
import { lessons } from "../lessons/lessons.ts";
import { progressIn } from "../lessons/progress.ts";
import headerStyles from "./header.css";
import { header } from "./header.ts";
import type { Preferences } from "./preferences.ts";
import sideStyles from "./side.css";
import { side, sideViews } from "./side.ts";
import { topLine } from "./top-line.ts";
import { type Way, type Ways, wayOf } from "./ways.ts";
import benchStyles from "./workbench.css";

/** Such a window has no room for a panel beside the pictures. */
const COMPACT = "(width < 640px), (orientation: portrait) and (width < 900px)";

export function workbench(channel: Channel, ways: Ways, preferences: Preferences): Layout {
  const compact = matchMedia(COMPACT);
  compact.addEventListener("change", channel.redraw);
  let lastPlace: string | undefined;

  function goTo(place?: Way | "lessons"): void {
    const left = channel.now().scene;
    // After Back, a way's own button leads to the reader's latest work in it.
    if (left.lesson || place !== wayOf(left)) ways.keep(left);
    const scene = ways.sceneOf(place);
    channel.send(open(scene));
    // Until the reader has brought some data, the panel that takes it is what they came for.
    channel.own(Opened).set(place === "data" && scene.options.data === "flats-60" ? ["data"] : []);
  }

  /** Leaves behind what belonged to the last way or lesson, whether a button, Undo or Back led away from it. */
  function follow(scene: Scene): void {
    const place = scene.lesson ?? wayOf(scene);
    if (place === lastPlace) return;
    lastPlace = place;
    if (place !== "data") channel.own(Opened).close("data");
    for (const part of channel.root.querySelectorAll(".side, .lesson")) part.scrollTop = 0;
  }

  function template(shown: Shown, _: Channel, pictures: Picture[]): TemplateResult {
    follow(shown.scene);
    const isCompact = compact.matches;
    const lesson = lessons.find(({ id }) => id === shown.scene.lesson);
    const panel = side(shown, channel, isCompact, lesson && lessonCard(lesson, shown, channel.send, () => goTo()));
    // The fix would often be the answer to the lesson's question.
    const offersFix = !lesson || progressIn(lesson, shown) !== "untouched";
    return html`<div class="demo ${isCompact ? "compact" : "wide"} ${lesson ? "in-lesson" : ""}" part="frame" lang=${shown.words.htmlLang}>
      ${header(shown, channel, { isCompact, preferences, goTo })}
      ${stage(shown, channel, pictures, isCompact, offersFix)}${panel}
      <div class="unseen" role="status"></div>
    </div>`;
  }

  return { template, styles: benchStyles + headerStyles + sideStyles + lessonStyles };
}

/** It must come after the side panel is made, since it shows the messages that no field there has shown. */
function stage(
  shown: Shown,
  channel: Channel,
  pictures: Picture[],
  isCompact: boolean,
  offersFix: boolean,
): TemplateResult {
  const { report } = shown;
  const views = report.views.filter((view) => !sideViews(report).includes(view));
  const tiles = views.map((view) => pictures.find((it) => it.view === view)?.node ?? readout(shown, channel, view));
  const controls = tellsOfRun(report) && [
    has(report, "play") ? playRow(shown, channel) : undefined,
    // Where the side panel is shut, or is taken up by a lesson, the rate stands under the pictures.
    has(report, "eta") && (isCompact || shown.scene.lesson) ? rateRow(shown, channel) : undefined,
    verdictRow(shown, channel, Infinity, offersFix),
  ];
  // Messages lie over the pictures, which would otherwise change size under a drag.
  return html`<main class="stage">
    ${topLine(shown, channel)}
    <div class="view">
      <div class="tiles" data-count=${tiles.length}>${tiles}</div>
      <div class="messages">${formulaMessages(shown, channel)}${messages(shown, channel)}</div>
      ${sceneProgress(shown, channel)}
    </div>
    <div class="tools">${has(report, "data") ? dataTools(shown, channel) : undefined}</div>
    ${controls || undefined}
  </main>`;
}
