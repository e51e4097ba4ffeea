// The collapsible sections under an embed's pictures: views, landscape, data, optimizer, stop rule and Share.

import { html, type TemplateResult } from "lit-html";
import { fitFields, ownData } from "../../data/panel.ts";
import type { Control } from "../../module/types.ts";
import { sharePanel } from "../../share/panel.ts";
import type { Words } from "../../words/index.ts";
import { chooseLoss } from "../scene/actions.ts";
import { type Channel, has, type Shown } from "../shown.ts";
import { chip, labelled, scroller } from "./form.ts";
import { formulaInput, formulaMessages } from "./formula.ts";
import { understood } from "./maths.ts";
import { Opened } from "./opened.ts";
import { raceControl } from "./race.ts";
import { fields, optimizerFields, restartFields, rowFields, stopFields } from "./settings.ts";
import { viewMenu } from "./views.ts";

/** A group of settings that opens on request. */
export interface Panel {
  /** The value of `controls` that brings it. */
  control: Control | "all";
  title(words: Words): string;
  /** The present choice, shown beside the title. */
  state?(shown: Shown): string | undefined;
  content(shown: Shown, channel: Channel): unknown;
}

const pick = (names: Record<string, string>, key: unknown): string | undefined => names[String(key)];

export const DRAWERS = {
  views: {
    control: "all",
    title: (words) => words.panels.views,
    state: ({ report, words }) => report.views.map((view) => words.viewNames[view]).join(words.data.and),
    content: viewMenu,
  },
  formula: {
    control: "formula",
    title: (words) => words.panels.landscape,
    state: ({ report: { settings }, words }) =>
      settings.objective ? pick(words.objectiveNames, settings.objective) : words.panels.typed,
    content: landscape,
  },
  data: {
    control: "data",
    title: (words) => words.panels.data,
    state: ({ report, words }) => pick(words.sampleNames, report.settings.data) ?? words.panels.dataKinds,
    content: (shown, channel) => [
      presets(shown, channel, "data", shown.words.sampleNames),
      ownData(shown, channel),
      fields(fitFields(shown, channel), rowFields(shown, channel)),
    ],
  },
  optimizer: {
    control: "optimizer",
    title: (words) => words.fieldNames.optimizer,
    state: ({ report, words }) => words.optimizerNames[report.settings.optimizer],
    content: (shown, channel) => [fields(optimizerFields(shown, channel)), raceControl(shown, channel)],
  },
  stop: {
    control: "stop",
    title: (words) => words.panels.stop,
    state: ({ report, words }) => words.stopNames[report.settings.stop],
    content: (shown, channel) => fields(stopFields(shown, channel)),
  },
  share: { control: "share", title: (words) => words.panels.share, content: sharePanel },
} satisfies Record<string, Panel>;

export function drawers(shown: Shown, channel: Channel): TemplateResult {
  const opened = channel.own(Opened);
  // If the author lists particular controls, their drawers start open.
  opened.names ??= has(shown.report, "all") ? [] : Object.keys(DRAWERS).filter((name) => name !== "share");
  const { names } = opened;
  const details = ([name, drawer]: [string, Panel]): unknown => {
    if (!has(shown.report, drawer.control)) return undefined;
    const onToggle = ({ target }: { target: HTMLDetailsElement }): void => {
      if (target.open === opened.names?.includes(name)) return;
      if (target.open) opened.open(name);
      else opened.close(name);
      // A drawer at the foot of the screen opens out of sight, so it is scrolled into view.
      if (target.open) target.querySelector("summary:focus")?.scrollIntoView({ block: "nearest" });
    };
    return html`<details data-panel=${name} ?open=${names.includes(name)} @toggle=${onToggle}>
      <summary>${drawer.title(shown.words)} <span>${drawer.state?.(shown)}</span></summary>
      <div class="drawer">${names.includes(name) ? drawer.content(shown, channel) : undefined}</div>
    </details>`;
  };
  return html`<div class="drawers">${Object.entries(DRAWERS).map(details)}</div>`;
}

/** A chip for each built-in value of an option that decides the loss. */
function presets({ report }: Shown, { send }: Channel, name: "objective" | "data", names: object): TemplateResult {
  const preset = ([value, label]: [string, string]): TemplateResult =>
    chip(label, report.settings[name] === value, () => send(chooseLoss({ [name]: value })));
  return html`<div class="chips">${Object.entries(names).map(preset)}</div>`;
}

function landscape(shown: Shown, channel: Channel): unknown {
  const { report, words } = shown;
  const formula = [formulaInput(shown, channel), formulaMessages(shown, channel)];
  return [
    presets(shown, channel, "objective", words.objectiveNames),
    fields(labelled("formula", words.fieldNames.formula, formula, "full")),
    report.regression ? undefined : scroller(words.panels.understood, understood(shown), "maths"),
    fields(restartFields(shown, channel)),
  ];
}
