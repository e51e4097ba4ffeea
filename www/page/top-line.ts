// The line above the pictures: the control that says what is descended, and one sentence.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { provenance } from "../data/status.ts";
import { type Entry, options } from "../element/panels/form.ts";
import { formulaInput } from "../element/panels/formula.ts";
import { chooseLoss, type Send } from "../element/scene/actions.ts";
import { type Channel, has, type Shown, tellsOfRun } from "../element/shown.ts";
import { sentence } from "../module/sentences.ts";
import { panelButton } from "./side.ts";
import { LINE_SAMPLES, type Way, wayOf } from "./ways.ts";

export function topLine(shown: Shown, channel: Channel): TemplateResult {
  const { scene, report, core, step, words } = shown;
  const way = wayOf(scene);
  const hasOwnData = way === "data" && report.regression && !report.settings.data && !scene.editedSample;
  // The verdict stays below the pictures, so this line tells where a paused run stands.
  const isMidRun = tellsOfRun(report) && step < report.runs[0].steps;
  const hint = scene.lesson || hasOwnData ? "" : words.ways[way].hint;
  return html`<div class="top-line" data-way=${way}>
    ${scene.lesson ? undefined : chooser(way, shown, channel)}
    ${hasOwnData ? html`<div class="about">${provenance(shown, channel)}</div>` : undefined}
    ${hasOwnData ? undefined : html`<p class="lead">${isMidRun ? sentence(core, report, 0, step, words) : hint}</p>`}
  </div>`;
}

function chooser(way: Way, shown: Shown, channel: Channel): unknown {
  const { report, words, scene } = shown;
  if (way === "formula" && has(report, "formula")) {
    const examples = Object.entries(words.objectiveNames).filter(([name]) => name !== "quadratic");
    const presets = { name: "objective", label: words.page.examples, entries: examples, other: words.page.examples };
    const example = "formula" in scene.options ? undefined : report.settings.objective;
    return html`<label for="formula"><span class="unseen">${words.page.formula} </span><i>J</i> =</label>
      ${formulaInput(shown, channel)}${presetMenu(presets, example, channel.send)}`;
  }
  if (!has(report, "data")) return undefined;
  if (way === "line") {
    const entries = LINE_SAMPLES.map((name): Entry => [name, words.sampleNames[name]]);
    const presets = { name: "data", label: words.page.sample, entries, other: words.page.edited };
    return [presetMenu(presets, report.settings.data, channel.send), panelButton(shown, channel, "data")];
  }
  const isSample = report.settings.data || scene.editedSample || !report.regression;
  return way === "data" && isSample ? panelButton(shown, channel, "data", words.data.useYourOwn) : undefined;
}

interface Presets {
  /** The option that they are values of. */
  name: string;
  label: string;
  entries: Entry[];
  /** What the menu reads while none of them is chosen. */
  other: string;
}

function presetMenu({ name, label, entries, other }: Presets, chosen: string | undefined, send: Send): TemplateResult {
  const choose = ({ target }: { target: HTMLSelectElement }): void => send(chooseLoss({ [name]: target.value }));
  return html`<select id="presets" aria-label=${label} @change=${choose}>
    <option value="" hidden disabled .selected=${live(!entries.some(([value]) => value === chosen))}>${other}</option>${options(entries, chosen)}</select>`;
}
