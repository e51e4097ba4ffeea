// The Share drawer: a choice of ways to share, and the text or the downloads of the chosen one.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Demo } from "../element/demo.ts";
import { chip } from "../element/panels/form.ts";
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

export { default as styles } from "./share.css";

const sharings = new WeakMap<Demo, Sharing>();

export function template(demo: Demo): TemplateResult {
  const sharing = sharings.get(demo) ?? new Sharing(demo);
  sharings.set(demo, sharing);
  sharing.follow();
  const { choices, draft, work } = sharing;
  return html`<div class="share" aria-busy=${sharing.isStale}>
    ${chips(sharing, "way", demo.words.wayNames, demo.words.share.way)}
    <p class="note">${demo.words.wayHints[choices.way]}</p>
    ${settings(sharing)}${columns(sharing)}
    <div class="actions">${downloads(sharing)}${work && progress(demo, work)}</div>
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
  const { demo, choices } = sharing;
  if (!["tag", "iframe", "picture"].includes(choices.way)) return undefined;
  const autoplay = html`<label><input type="checkbox" name="autoplay" .checked=${live(choices.autoplay)}
    @change=${() => sharing.choose({ autoplay: !choices.autoplay })}>${demo.words.share.autoplay}</label>`;
  const { everything: _, ...ofPictures } = demo.words.extentNames;
  const isPicture = choices.way === "picture";
  return html`<div class="actions">
    ${chips(sharing, "extent", isPicture ? ofPictures : demo.words.extentNames, demo.words.share.extent)}${isPicture ? undefined : autoplay}
  </div>`;
}

/** Offers to share the whole table, if the fit leaves some of its columns out. */
function columns(sharing: Sharing): TemplateResult | undefined {
  const { demo, choices } = sharing;
  const unused = unusedColumns(demo);
  if (unused === 0 || choices.way === "numbers") return undefined;
  return html`<div class="actions"><label><input type="checkbox" name="all-columns" .checked=${live(choices.hasAllColumns)}
    @change=${() => sharing.choose({ hasAllColumns: !choices.hasAllColumns })}>${fill(demo.words.share.allColumns, unused)}</label></div>`;
}

function downloadButton(
  sharing: Sharing,
  ending: string,
  label: string,
  make: (job: Job) => Promise<Blob>,
): TemplateResult {
  return html`<button data-download=${ending} aria-disabled=${!!sharing.work}
    @click=${() => sharing.download(`${FILE_NAME}.${ending}`, make)}>${fill(sharing.demo.words.share.download, label)}</button>`;
}

function fileButton(sharing: Sharing): TemplateResult {
  const { demo } = sharing;
  return downloadButton(sharing, "html", demo.words.wayNames.file, ({ signal }) =>
    htmlFile(demo, sharing.choices.hasAllColumns, signal),
  );
}

function downloads(sharing: Sharing): unknown {
  const { demo, choices } = sharing;
  if (choices.way === "file") return fileButton(sharing);
  if (choices.way === "numbers") {
    const script = async (): Promise<Blob> => new Blob([numpyScript(demo)], { type: "text/x-python" });
    return [
      downloadButton(sharing, "csv", "CSV", (job) => historyCsv(demo, job)),
      whyNoScript(demo) ? undefined : downloadButton(sharing, "py", demo.words.textNames.numbers, script),
    ];
  }
  if (choices.way !== "picture") return undefined;
  const moves = demo.report.showsRuns && demo.steps > 0;
  return Object.entries({ png, svg, ...(moves && { gif }) }).map(([ending, format]) =>
    downloadButton(sharing, ending, ending.toUpperCase(), (job) => {
      sharing.choose({ format: ending as Choices["format"] });
      return picture(demo, sharing.extent, format, job);
    }),
  );
}

function progress(demo: Demo, { fraction, cancel }: NonNullable<Sharing["work"]>): TemplateResult {
  return html`<span class="work"><progress aria-label=${demo.words.share.working} value=${fraction ?? nothing}></progress>
    <button name="cancel" @click=${cancel}>${demo.words.share.cancel}</button></span>`;
}

function hosting(sharing: Sharing, why: "private" | "incomplete"): TemplateResult {
  const { demo, choices } = sharing;
  const isRefused = choices.folder.trim() !== "" && !publicFolder(choices.folder.trim());
  return html`<div class="caution hosting">
    <p>${demo.words.hosting[why]}</p>
    <ol><li>${demo.words.hosting.build}</li><li>${demo.words.hosting.upload}</li></ol>
    <div class="field">
      <label for="share-folder">${demo.words.hosting.folder}</label>
      <input type="text" id="share-folder" inputmode="url" placeholder="https://" autocapitalize="off" spellcheck="false"
        .value=${choices.folder} aria-invalid=${isRefused} aria-describedby="share-folder-refusal"
        @change=${({ target }: { target: HTMLInputElement }) => sharing.choose({ folder: target.value })}>
      <p class="refusal" id="share-folder-refusal" role="alert">${isRefused ? demo.words.hosting.notPublic : ""}</p>
    </div>
  </div>`;
}

function textBox(sharing: Sharing, text: string): TemplateResult {
  const { demo, choices } = sharing;
  const copy = (): unknown => sharing.copy(demo.root.getElementById("share-text") as HTMLTextAreaElement);
  return html`<div class="field text" data-way=${choices.way}>
    <label for="share-text">${demo.words.textNames[choices.way as keyof Words["textNames"]]}</label>
    <button name="copy" @click=${copy}>${demo.words.share.copy}</button>
    <textarea id="share-text" readonly spellcheck="false" .value=${text}></textarea>
  </div>`;
}
