// The lines beside the pictures that tell where the data is from, and what was done to it.

import { html, type TemplateResult } from "lit-html";
import { onceDrawn } from "../element/panels/form.ts";
import { Opened } from "../element/panels/opened.ts";
import { asOptions } from "../element/scene/scene.ts";
import { type Channel, has, type Shown } from "../element/shown.ts";
import { count } from "../module/format.ts";
import { fill } from "../words/index.ts";
import { currentChoice } from "./columns.ts";
import { inWords } from "./decode.ts";
import { pointEditor } from "./editor.ts";
import { currentInfo } from "./info.ts";
import { Intake } from "./intake.ts";
import { Loader } from "./loader.ts";
import { remarks, warnings } from "./remarks.ts";

export function dataStatus(shown: Shown, channel: Channel): unknown {
  const { source, report, words } = shown;
  const failure = source?.problem
    ? html`<p class="refusal" role="alert">${source.subject}: ${inWords(source.problem, words)}</p>`
    : undefined;
  return [failure, provenance(shown, channel), has(report, "data") ? dataTools(shown, channel) : undefined];
}

/** Where the table is from, and what a reader must know about how it was read. */
export function provenance(shown: Shown, channel: Channel): unknown {
  const [{ report, scene, words }, info] = [shown, currentInfo(shown)];
  const remark = info && remarks(shown, info, currentChoice(shown)).join(" ");
  const warning =
    info && warnings(shown, info).map((text) => html`<p class="provenance warning" role="note">${text}</p>`);
  if (!has(report, "data")) return [warning, remark ? html`<p class="provenance">${remark}</p>` : undefined];
  if (!report.regression) return undefined;
  const used = info && fill(words.data.used, count(report.regression.rows));
  return html`${warning}<p class="provenance">${scene.fileName && html`<b>${scene.fileName}</b>`} ${used} ${remark}
    <button class="link" @click=${() => openDataPanel(channel)}>${info ? words.data.seePreview : words.data.useYourOwn}</button></p>`;
}

/** What an element needs in order to take the reader's data and edit it. */
export function dataTools(shown: Shown, channel: Channel): TemplateResult {
  const [{ words, refusals, scene }, loader] = [shown, channel.own(Loader).follow(shown)];
  channel.own(Intake);
  // A table that came by an attribute or by `src` may be too wide to fit whole.
  const isTooWide = /too-many-features|few-rows/.test(refusals.get("x")?.cause ?? "");
  const pickColumns = (): void => {
    loader.takeText(asOptions(scene).data ?? "");
    openDataPanel(channel);
  };
  // The progress bar floats over the page, so it is in sight wherever the data was dropped.
  const progress = html`<div class="progress">${words.data.reading}<progress aria-label=${words.data.reading} .value=${loader.job?.share ?? 0}></progress>
    <button @click=${() => loader.cancel()}>${words.data.cancel}</button></div>`;
  return html`${loader.job && progress}
    ${isTooWide ? html`<p class="provenance"><button class="link" @click=${pickColumns}>${words.data.seePreview}</button></p>` : undefined}
    ${pointEditor(shown, channel)}<div class="dropping" aria-hidden="true">${words.data.dropHere}</div>`;
}

function openDataPanel({ own, root }: Channel): void {
  const loader = own(Loader);
  // The message about a table that could not be read has hidden the preview of the one on show.
  if (loader.isUnread) loader.problem = undefined;
  own(Opened).open("data");
  onceDrawn(root, "[data-panel=data] > :first-child", (title) => {
    title.focus({ preventScroll: true });
    title.scrollIntoView({ block: "start" });
  });
}
