// The collapsible sections under the pictures: landscape, data, optimizer, stop rule and Share.

import { html, type TemplateResult } from "lit-html";
import type { Control } from "../../module/types.ts";
import type { Words } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { lazy, type Panel } from "../lazy.ts";
import { chip, field, menu, scroller } from "./form.ts";
import { formulaField } from "./formula.ts";
import { understood } from "./maths.ts";
import { preview } from "./preview.ts";
import { raceControl } from "./race.ts";

export { default as styles } from "./panels.css";

interface Drawer {
  control: Control;
  title(words: Words): string;
  /** The present choice, shown beside the title. */
  state(demo: Demo): string | undefined;
  content(demo: Demo): unknown;
}

const pick = (names: Record<string, string>, key: unknown): string | undefined => names[String(key)];

const share = (): Promise<Panel> => import("../../share/panel.ts");

const drawers: Drawer[] = [
  {
    control: "formula",
    title: (words) => words.panels.landscape,
    state: ({ report: { settings }, words }) =>
      settings.objective ? pick(words.objectiveNames, settings.objective) : words.panels.typed,
    content: landscape,
  },
  {
    control: "data",
    title: (words) => words.panels.data,
    state: ({ report, words }) => pick(words.sampleNames, report.settings.data) ?? words.panels.dataKinds,
    content: data,
  },
  {
    control: "optimizer",
    title: (words) => words.fieldNames.optimizer,
    state: ({ report, words }) => words.optimizerNames[report.settings.optimizer],
    content: optimizer,
  },
  {
    control: "stop",
    title: (words) => words.panels.stop,
    state: ({ report, words }) => words.stopNames[report.settings.stop],
    content: stop,
  },
  {
    control: "share",
    title: (words) => words.panels.share,
    state: () => undefined,
    content: (demo) => lazy(demo, share),
  },
];

/** The drawers that are open. A closed drawer's content is not rendered, so it does not slow a drag. */
const opened = new WeakMap<Demo, Set<Drawer>>();

export function template(demo: Demo): TemplateResult {
  // If the author lists particular controls, their drawers start open.
  const open = opened.get(demo) ?? new Set(demo.has("all") ? [] : drawers.filter(({ control }) => control !== "share"));
  opened.set(demo, open);
  const details = (drawer: Drawer): unknown => {
    if (!demo.has(drawer.control)) return undefined;
    const onToggle = ({ target }: { target: HTMLDetailsElement }): void => {
      const isByReader = target.open && !open.has(drawer);
      if (target.open) open.add(drawer);
      else open.delete(drawer);
      demo.redraw();
      // A drawer at the foot of the screen opens out of sight, so it is scrolled into view.
      if (isByReader) target.querySelector("summary:focus")?.scrollIntoView({ block: "nearest" });
    };
    return html`<details data-control=${drawer.control} ?open=${open.has(drawer)} @toggle=${onToggle}>
      <summary>${drawer.title(demo.words)} <span>${drawer.state(demo)}</span></summary>
      <div class="drawer">${open.has(drawer) ? [preview(demo, drawer.control), drawer.content(demo)] : undefined}</div>
    </details>`;
  };
  return html`<div class="drawers">${drawers.map(details)}</div>`;
}

/** A chip for each built-in value of an option that decides the loss. */
function presets(demo: Demo, name: "objective" | "data", names: Record<string, string>): TemplateResult {
  const preset = ([value, label]: [string, string]): TemplateResult =>
    chip(label, demo.report.settings[name] === value, () => demo.changeObjective({ [name]: value }));
  return html`<div class="chips">${Object.entries(names).map(preset)}</div>`;
}

function landscape(demo: Demo): TemplateResult {
  return html`${presets(demo, "objective", demo.words.objectiveNames)}
    ${formulaField(demo)}
    ${demo.report.regression ? undefined : scroller(demo.words.panels.understood, understood(demo), "maths")}
    <div class="fields">${field(demo, "restarts")}${demo.report.restarts && !demo.report.settings.batch ? field(demo, "seed") : undefined}</div>`;
}

const ownData = () => import("../../data/drawer.ts");

function data(demo: Demo): TemplateResult {
  return html`${presets(demo, "data", demo.words.sampleNames)}${lazy(demo, ownData)}`;
}

function optimizer(demo: Demo): TemplateResult {
  const { settings, optimizer } = demo.report;
  const parameters = optimizer.parameters.map(([name]) => field(demo, name as keyof Words["fieldNames"]));
  const decay = settings.schedule === "step" ? [field(demo, "decay"), field(demo, "decay-every")] : undefined;
  return html`<div class="fields">
      ${menu(demo, "optimizer", demo.words.optimizerNames)}${parameters}
      ${menu(demo, "schedule", demo.words.scheduleNames)}${decay}
    </div>
    ${raceControl(demo)}`;
}

function stop(demo: Demo): TemplateResult {
  return html`<div class="fields">${menu(demo, "stop", demo.words.stopNames, "wide")}${field(demo, "tolerance")}${field(demo, "max-steps")}</div>`;
}
