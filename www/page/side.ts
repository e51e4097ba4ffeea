// The side panel: the start, the rate, the arithmetic and the loss, with every other setting one step away.
// On a phone it is a sheet, which opens from a row of buttons under the pictures.

import { html, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fitFields, ownData } from "../data/panel.ts";
import { rateRow } from "../element/controls/rate.ts";
import { startRow } from "../element/controls/start.ts";
import { DRAWERS, type Panel } from "../element/panels/drawers.ts";
import { onceDrawn, scroller } from "../element/panels/form.ts";
import { filledIn, lossLines, ruleLines } from "../element/panels/maths.ts";
import { Opened } from "../element/panels/opened.ts";
import { raceControl } from "../element/panels/race.ts";
import { readout } from "../element/panels/readouts.ts";
import { runTables } from "../element/panels/runs.ts";
import { fields, optimizerFields, restartFields, rowFields } from "../element/panels/settings.ts";
import { type Channel, has, type Shown, tellsOfRun } from "../element/shown.ts";
import type { Report } from "../module/report.ts";
import type { View } from "../module/types.ts";
import { wayOf } from "./ways.ts";

type PanelName = keyof typeof PANELS;

const PANELS = {
  start: {
    control: "theta",
    title: (words) => words.page.start,
    content: (shown, channel) => startAndRuns(shown, channel),
  },
  numbers: { title: (words) => words.page.numbers, content: numbers },
  data: { control: "data", title: (words) => words.page.data, content: data },
  method: { ...DRAWERS.optimizer, title: (words) => words.page.method, content: method },
  stop: { ...DRAWERS.stop, title: (words) => words.page.stop },
  views: DRAWERS.views,
  share: DRAWERS.share,
} satisfies Record<string, Omit<Panel, "control"> & Partial<Panel>>;

/** A wide screen shows these two all the time, so it has no buttons for them. */
const ALWAYS_ON_SHOW: PanelName[] = ["start", "numbers"];

/** The views that stand in the side panel, unless one of them was asked for as the main view. */
export function sideViews({ views }: Report): View[] {
  return (["maths", "loss", "result"] as const).filter((view) => views.indexOf(view) > 0);
}

function openPanel({ own }: Channel): PanelName | undefined {
  return own(Opened).names?.at(-1) as PanelName | undefined;
}

export function closePanel(channel: Channel): void {
  const name = openPanel(channel);
  if (!name) return;
  channel.own(Opened).set([]);
  onceDrawn(channel.root, `[data-opens=${name}]`, (button) => button.focus({ preventScroll: true }));
}

/** A button that opens a panel, and closes it again. */
export function panelButton(shown: Shown, channel: Channel, name: PanelName, label?: unknown): TemplateResult {
  const isOpen = openPanel(channel) === name;
  const show = (): void => {
    channel.own(Opened).set([name]);
    onceDrawn(channel.root, ".leave", (button) => button.focus({ preventScroll: true }));
  };
  return html`<button data-opens=${name} aria-expanded=${isOpen} @click=${isOpen ? () => closePanel(channel) : show}>${label ?? PANELS[name].title(shown.words)}</button>`;
}

export function side(shown: Shown, channel: Channel, isCompact: boolean, lesson: unknown): TemplateResult {
  const { words, report } = shown;
  const asked = openPanel(channel);
  const name = asked && (isCompact || !ALWAYS_ON_SHOW.includes(asked)) ? asked : undefined;
  const opened = (name: PanelName): TemplateResult => html`<section class="sheet" data-panel=${name}>
    <button class="leave" aria-label=${words.page.close} title=${words.page.close} @click=${() => closePanel(channel)}></button>
    <h2>${PANELS[name].title(words)}</h2>
    <div class="body">${PANELS[name].content(shown, channel)}</div>
  </section>`;
  const home = (): TemplateResult =>
    html`<div class="body">${startAndRuns(shown, channel, !lesson)}${numbers(shown, channel)}</div>`;

  const offered: PanelName[] = isCompact
    ? ["start", "method", "stop", "views", "numbers", "share"]
    : ["method", "stop", "views"];
  const link = (name: PanelName): unknown => {
    const { control, title, state } = PANELS[name] as Panel;
    const isThere = control ? has(report, control) : sideViews(report).length > 0;
    return isThere
      ? panelButton(shown, channel, name, html`<b>${title(words)}</b> <span>${state?.(shown)}</span>`)
      : undefined;
  };
  return html`<aside class="side" aria-label=${words.page.settings}>
    ${isCompact && name ? undefined : lesson}
    ${name ? keyed(name, opened(name)) : isCompact ? undefined : home()}
    <nav class="panels" aria-label=${words.page.more}>${offered.map(link)}</nav>
  </aside>`;
}

function startAndRuns(shown: Shown, channel: Channel, hasRate = false): unknown {
  const { report } = shown;
  if (!tellsOfRun(report)) return undefined;
  return [
    has(report, "theta") || has(report, "compare") ? startRow(shown, channel) : undefined,
    hasRate && has(report, "eta") ? rateRow(shown, channel) : undefined,
    runTables(shown, channel),
  ];
}

function numbers(shown: Shown, channel: Channel): unknown {
  const [{ words, step, steps }, views] = [shown, sideViews(shown.report)];
  // A finished run shows its first update, which follows the start and the rate. In the last, hardly anything moves.
  const arithmetic = (): TemplateResult =>
    html`<div class="readout maths"><div>${ruleLines(shown)}</div>${filledIn(shown, channel, step < steps ? step : 1)}</div>`;
  const formulas = (): TemplateResult => html`<details class="maths" @toggle=${showWhole}>
    <summary>${words.page.lossAndGradient}</summary>${scroller(words.page.lossAndGradient, lossLines(shown))}</details>`;
  return [
    views.includes("result") ? readout(shown, channel, "result") : undefined,
    // The chart comes first, where the changing length of the arithmetic cannot move it.
    views.includes("loss") ? channel.picture("loss")?.node : undefined,
    views.includes("maths") ? [arithmetic(), formulas()] : undefined,
  ];
}

/** At the foot of the panel, a section would open out of sight. */
function showWhole({ target }: { target: HTMLDetailsElement }): void {
  if (target.open) target.scrollIntoView({ block: "nearest" });
}

function data(shown: Shown, channel: Channel): unknown {
  const [settings, own] = [fields(fitFields(shown, channel)), ownData(shown, channel)];
  return wayOf(shown.scene) === "line" ? html`${settings}${own}` : html`${own}${settings}`;
}

function method(shown: Shown, channel: Channel): unknown {
  const groups = [optimizerFields, rowFields, restartFields].map((group) => group(shown, channel));
  return [fields(groups), raceControl(shown, channel), runTables(shown, channel)];
}
