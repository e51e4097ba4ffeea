// The Share panel: a choice of ways to share, and the text or the downloads of the chosen one.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { chip } from "../element/panels/form.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { fill, type Words } from "../words/index.ts";
import { unusedColumns } from "./chosen-columns.ts";
import { historyCsv } from "./csv.ts";
import { FILE_NAME } from "./draft.ts";
import { publicFolder } from "./host.ts";
import { htmlFile } from "./html-file.ts";
import type { Job } from "./job.ts";
import { numpyScript, whyNoScript } from "./numpy.ts";
import { gif, picture, png, svg } from "./poster.ts";
import { type Choices, Sharing } from "./sharing.ts";

export function sharePanel(shown: Shown, { own }: Channel): TemplateResult {
  const sharing = own(Sharing);
  sharing.follow(shown);
  const { choices, draft, work } = sharing;
  return html`<div class="share" aria-busy=${sharing.isStale}>
    ${chips(sharing, "way", shown.words.wayNames, shown.words.share.way)}
    <p class="note">${shown.words.wayHints[choices.way]}</p>
    ${settings(sharing)}${columns(sharing)}
    <div class="actions">${downloads(sharing)}${work && progress(shown, work)}</div>
    ${draft?.needsHost && hosting(sharing, draft.needsHost)}
    ${draft?.text && textBox(sharing, draft.text)}
    ${draft?.notes.map((note) => html`<p class="caution">${note}</p>`)}
    <div class="actions">${draft?.needsFile ? fileButton(sharing) : undefined}</div>
    <p class="note outcome" aria-live="polite">${sharing.status}</p>
  </div>`;
}

function chips(sharing: Sharing, name: "way" | "extent", names: Record<string, string>, label: string): TemplateResult {
  const { choices, extent } = sharing;
  const choice = ([value, phrase]: [string, string]): TemplateResult =>
    chip(phrase, { ...choices, extent }[name] === value, () => sharing.choose({ [name]: value }));
  return html`<div class="chips ${name}" role="group" aria-label=${label}>${Object.entries(names).map(choice)}</div>`;
}

function settings(sharing: Sharing): unknown {
  const { shown, choices } = sharing;
  if (!["tag", "iframe", "picture"].includes(choices.way)) return undefined;
  const autoplay = html`<label><input type="checkbox" name="autoplay" .checked=${live(choices.autoplay)}
    @change=${() => sharing.choose({ autoplay: !choices.autoplay })}>${shown.words.share.autoplay}</label>`;
  const { everything: _, ...ofPictures } = shown.words.extentNames;
  const isPicture = choices.way === "picture";
  return html`<div class="actions">
    ${chips(sharing, "extent", isPicture ? ofPictures : shown.words.extentNames, shown.words.share.extent)}${isPicture ? undefined : autoplay}
  </div>`;
}

/** Offers to share the whole table, if the fit leaves some of its columns out. */
function columns(sharing: Sharing): TemplateResult | undefined {
  const { shown, choices } = sharing;
  const unused = unusedColumns(shown);
  if (unused === 0 || choices.way === "numbers") return undefined;
  return html`<div class="actions"><label><input type="checkbox" name="all-columns" .checked=${live(choices.hasAllColumns)}
    @change=${() => sharing.choose({ hasAllColumns: !choices.hasAllColumns })}>${fill(shown.words.share.allColumns, unused)}</label></div>`;
}

function downloadButton(
  sharing: Sharing,
  ending: string,
  label: string,
  make: (job: Job) => Promise<Blob>,
): TemplateResult {
  return html`<button data-download=${ending} aria-disabled=${!!sharing.work}
    @click=${() => sharing.download(`${FILE_NAME}.${ending}`, make)}>${fill(sharing.shown.words.share.download, label)}</button>`;
}

function fileButton(sharing: Sharing): TemplateResult {
  const { shown } = sharing;
  return downloadButton(sharing, "html", shown.words.wayNames.file, ({ signal }) =>
    htmlFile(shown, sharing.choices.hasAllColumns, signal),
  );
}

function downloads(sharing: Sharing): unknown {
  const { shown, choices } = sharing;
  if (choices.way === "file") return fileButton(sharing);
  if (choices.way === "numbers") {
    const script = async (): Promise<Blob> => new Blob([numpyScript(shown)], { type: "text/x-python" });
    return [
      downloadButton(sharing, "csv", "CSV", (job) => historyCsv(shown, job)),
      whyNoScript(shown) ? undefined : downloadButton(sharing, "py", shown.words.textNames.numbers, script),
    ];
  }
  if (choices.way !== "picture") return undefined;
  const moves = shown.report.showsRuns && shown.steps > 0;
  return Object.entries({ png, svg, ...(moves && { gif }) }).map(([ending, format]) =>
    downloadButton(sharing, ending, ending.toUpperCase(), (job) => {
      sharing.choose({ format: ending as Choices["format"] });
      return picture(shown, sharing.extent, format, job);
    }),
  );
}

function progress(shown: Shown, { fraction, cancel }: NonNullable<Sharing["work"]>): TemplateResult {
  return html`<span class="work"><progress aria-label=${shown.words.share.working} value=${fraction ?? nothing}></progress>
    <button name="cancel" @click=${cancel}>${shown.words.share.cancel}</button></span>`;
}

function hosting(sharing: Sharing, why: "private" | "incomplete"): TemplateResult {
  const { shown, choices } = sharing;
  const isRefused = choices.folder.trim() !== "" && !publicFolder(choices.folder.trim());
  return html`<div class="caution hosting">
    <p>${shown.words.hosting[why]}</p>
    <ol><li>${shown.words.hosting.build}</li><li>${shown.words.hosting.upload}</li></ol>
    <div class="field">
      <label for="share-folder">${shown.words.hosting.folder}</label>
      <input type="text" id="share-folder" inputmode="url" placeholder="https://" autocapitalize="off" spellcheck="false"
        .value=${choices.folder} aria-invalid=${isRefused} aria-describedby="share-folder-refusal"
        @change=${({ target }: { target: HTMLInputElement }) => sharing.choose({ folder: target.value })}>
      <p class="refusal" id="share-folder-refusal" role="alert">${isRefused ? shown.words.hosting.notPublic : ""}</p>
    </div>
  </div>`;
}

function textBox(sharing: Sharing, text: string): TemplateResult {
  const { shown, choices } = sharing;
  const copy = (): unknown => sharing.copy(sharing.channel.root.getElementById("share-text") as HTMLTextAreaElement);
  return html`<div class="field text" data-way=${choices.way}>
    <label for="share-text">${shown.words.textNames[choices.way as keyof Words["textNames"]]}</label>
    <button name="copy" @click=${copy}>${shown.words.share.copy}</button>
    <textarea id="share-text" readonly spellcheck="false" .value=${text}></textarea>
  </div>`;
}
