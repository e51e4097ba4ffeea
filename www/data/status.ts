// What stands under the pictures: where the data is from, and what of it was left out.

import { html, type TemplateResult } from "lit-html";
import type { Demo } from "../element/demo.ts";
import { lazy } from "../element/panels.ts";
import { count } from "../format.ts";
import { fill } from "../words/index.ts";
import { inWords } from "./decode.ts";
import { drawerOf, listen } from "./gestures.ts";
import { Intake } from "./intake.ts";
import { leftOut } from "./preview.ts";
import { currentReading } from "./reading.ts";
import { deliveries } from "./source.ts";

export { default as styles } from "../styles/data.css";

const editor = () => import("./editor.ts");

export function template(demo: Demo): unknown {
  const [delivery, reading] = [deliveries.get(demo), currentReading(demo)];
  const failure = delivery?.problem
    ? html`<p class="refusal" role="alert">${delivery.subject}: ${inWords(delivery.problem, demo.words)}</p>`
    : undefined;
  const omissions = reading ? leftOut(demo, reading) : [];
  if (!demo.has("data")) {
    return [failure, omissions.length > 0 ? html`<p class="provenance">${omissions.join(" ")}</p>` : undefined];
  }

  listen(demo);
  const [intake, { regression }] = [Intake.of(demo), demo.report];
  const reveal = (): void => {
    const drawer = drawerOf(demo);
    drawer?.setAttribute("open", "");
    drawer?.querySelector("summary")?.focus({ preventScroll: true });
    // By then it has its content, and the page is long enough to scroll to it.
    requestAnimationFrame(() => requestAnimationFrame(() => drawer?.scrollIntoView({ block: "start" })));
  };
  // A table that came by an attribute or by `src` may be too wide to fit whole.
  const isTooWide = /too-many-features|few-rows/.test(demo.model.refusals.get("x")?.cause ?? "");
  const pickColumns = (): void => {
    intake.takeText(demo.texts.data ?? demo.table?.text ?? "");
    reveal();
  };
  const used = reading && regression ? fill(demo.words.data.used, count(regression.rows)) : undefined;
  return html`${failure}${progress(intake)}
    ${isTooWide ? html`<p class="provenance"><button class="link" @click=${pickColumns}>${demo.words.data.seePreview}</button></p>` : undefined}
    ${
      regression &&
      html`<p class="provenance">${intake.name ? html`<b>${intake.name}</b>` : undefined} ${used} ${omissions.join(" ")}
        <button class="link" @click=${reveal}>${reading ? demo.words.data.seePreview : demo.words.data.useYourOwn}</button></p>`
    }
    ${lazy(demo, editor)}<div class="dropping" aria-hidden="true">${demo.words.data.dropHere}</div>`;
}

/** It floats, so it is in sight wherever the data came in. */
function progress(intake: Intake): TemplateResult | undefined {
  const { demo, job } = intake;
  if (!job) return undefined;
  const label = demo.words.data.reading;
  return html`<div class="progress">${label}<progress aria-label=${label} .value=${job.share ?? 0}></progress>
    <button @click=${() => intake.cancel()}>${demo.words.data.cancel}</button></div>`;
}
