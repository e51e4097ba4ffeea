// The groups of fields that both an embed's drawers and the full page's side panel are made of.

import { html, type TemplateResult } from "lit-html";
import type { Words } from "../../words/index.ts";
import { rescale } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { field, menu } from "./form.ts";

export function fields(...groups: unknown[]): TemplateResult {
  return html`<div class="fields">${groups}</div>`;
}

export function optimizerFields(shown: Shown, channel: Channel): unknown {
  const [{ settings, optimizer }, { optimizerNames, scheduleNames }] = [shown.report, shown.words];
  const decay = settings.schedule === "step" ? (["decay", "decay-every"] as const) : [];
  return [
    menu(shown, channel, "optimizer", optimizerNames),
    optimizer.parameters.map(([name]) => field(shown, channel, name as keyof Words["fieldNames"])),
    menu(shown, channel, "schedule", scheduleNames),
    decay.map((name) => field(shown, channel, name)),
  ];
}

export function restartFields(shown: Shown, channel: Channel): unknown {
  const { restarts, settings } = shown.report;
  return [field(shown, channel, "restarts"), restarts && !settings.batch ? field(shown, channel, "seed") : undefined];
}

/** How descent reads the rows of a table. */
export function rowFields(shown: Shown, channel: Channel): unknown {
  const { report, words } = shown;
  if (!report.regression) return undefined;
  return [
    menu(shown, channel, "scale", words.scaleNames, { action: rescale }),
    field(shown, channel, "batch", words.data.allRows),
    report.settings.batch ? field(shown, channel, "seed") : undefined,
  ];
}

export function stopFields(shown: Shown, channel: Channel): unknown {
  return [
    menu(shown, channel, "stop", shown.words.stopNames, { width: "wide" }),
    field(shown, channel, "tolerance"),
    field(shown, channel, "max-steps"),
  ];
}
