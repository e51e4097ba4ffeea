// The lines under the pictures that tell where the data is from, and what was done to it.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import { lazy } from "../element/lazy.ts";
import { count } from "../module/format.ts";
import { fill } from "../words/index.ts";
import { currentChoice } from "./columns.ts";
import { inWords } from "./decode.ts";
import { drawerOf, listen } from "./gestures.ts";
import { currentInfo } from "./info.ts";
import { Loader } from "./loader.ts";
import { remarks, warnings } from "./remarks.ts";
import { deliveries } from "./source.ts";

export { default as styles } from "./data.css";

const editor = () => import("./editor.ts");

export function template(demo: Demo): unknown {
  const [delivery, info] = [deliveries.get(demo), currentInfo(demo)];
  const failure = delivery?.problem
    ? html`<p class="refusal" role="alert">${delivery.subject}: ${inWords(delivery.problem, demo.words)}</p>`
    : undefined;
  const remark = info && remarks(demo, info, currentChoice(demo)).join(" ");
  const warning =
    info && warnings(demo, info).map((text) => html`<p class="provenance warning" role="note">${text}</p>`);
  if (!demo.has("data")) {
    return [failure, warning, remark ? html`<p class="provenance">${remark}</p>` : undefined];
  }

  listen(demo);
  const [loader, { regression }] = [Loader.of(demo), demo.report];
  const reveal = (): void => {
    // The message about a table that could not be read has hidden the preview of the one on show.
    if (loader.isUnread) loader.problem = undefined;
    demo.redraw();
    const drawer = drawerOf(demo);
    drawer?.setAttribute("open", "");
    drawer?.querySelector("summary")?.focus({ preventScroll: true });
    // Two frames later the drawer has its content, and the page is long enough to scroll to it.
    requestAnimationFrame(() => requestAnimationFrame(() => drawer?.scrollIntoView({ block: "start" })));
  };
  // A table that came by an attribute or by `src` may be too wide to fit whole.
  const isTooWide = /too-many-features|few-rows/.test(demo.model.refusals.get("x")?.cause ?? "");
  const pickColumns = (): void => {
    loader.takeText(demo.texts.data ?? demo.table?.text ?? "");
    reveal();
  };
  const used = info && regression ? fill(demo.words.data.used, count(regression.rows)) : undefined;
  return html`${failure}${progress(loader)}${warning}
    ${isTooWide ? html`<p class="provenance"><button class="link" @click=${pickColumns}>${demo.words.data.seePreview}</button></p>` : undefined}
    ${
      regression &&
      html`<p class="provenance">${loader.name ? html`<b>${loader.name}</b>` : undefined} ${used} ${remark}
        <button class="link" @click=${reveal}>${info ? demo.words.data.seePreview : demo.words.data.useYourOwn}</button></p>`
    }
    ${lazy(demo, editor)}<div class="dropping" aria-hidden="true">${demo.words.data.dropHere}</div>`;
}

/** The progress bar floats over the page, so it is in sight wherever the data was dropped. */
function progress(loader: Loader): TemplateResult | undefined {
  const { demo, job } = loader;
  if (!job) return undefined;
  const label = demo.words.data.reading;
  return html`<div class="progress">${label}<progress aria-label=${label} .value=${job.share ?? 0}></progress>
    <button @click=${() => loader.cancel()}>${demo.words.data.cancel}</button></div>`;
}
