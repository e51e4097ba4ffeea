// The views that are text and not pictures: the arithmetic, the table of steps and the result.

import { html } from "lit-html";
import type { View } from "../../module/types.ts";
import type { Demo } from "../demo.ts";
import { maths } from "./maths.ts";
import { result } from "./result.ts";
import { steps } from "./steps.ts";

export { default as styles } from "./panels.css";

const readouts: Partial<Record<View, (demo: Demo) => unknown>> = { maths, steps, result };

export function template(demo: Demo): unknown {
  return demo.report.views.map((view) => {
    const content = readouts[view]?.(demo);
    return (
      content && html`<div class="readout ${view}"><p class="title">${demo.words.viewNames[view]}</p>${content}</div>`
    );
  });
}
