// The views that are text and not pictures: the arithmetic, the table of steps and the result.

import { html } from "lit-html";
import type { View } from "../../module/types.ts";
import type { Channel, Shown } from "../shown.ts";
import { maths } from "./maths.ts";
import { result } from "./result.ts";
import { steps } from "./steps.ts";

const READOUTS: Partial<Record<View, (shown: Shown, channel: Channel) => unknown>> = { maths, steps, result };

/** A view under its title, or nothing if it is a picture. */
export function readout(shown: Shown, channel: Channel, view: View): unknown {
  const content = READOUTS[view]?.(shown, channel);
  return (
    content && html`<div class="readout ${view}"><p class="title">${shown.words.viewNames[view]}</p>${content}</div>`
  );
}

export function readouts(shown: Shown, channel: Channel): unknown {
  return shown.report.views.map((view) => readout(shown, channel, view));
}
