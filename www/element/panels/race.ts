// The race between the optimizers, each at its best rate.

import { html, type TemplateResult } from "lit-html";
import type { Entrant } from "../../../build/wasm/descent.js";
import { type Steps, stepsOf, Work } from "../../module/work.ts";
import { progress } from "../controls/progress.ts";
import type { Demo } from "../demo.ts";
import { reveal } from "./form.ts";

export function raceControl(demo: Demo): TemplateResult {
  const { model, words } = demo;
  const begin = (): void => {
    model.race?.cancel();
    model.race = new Work(race(demo), { firstSlice: 30, onChange: demo.redraw });
  };
  return html`<p class="racing"><button class="race" ?disabled=${!model.isCurrent} @click=${begin}>${words.panels.race}</button>
    ${progress(demo, words.panels.searchingRates, model.race)}</p>
    <p class="note">${words.panels.raceHint}</p>`;
}

/** The winner becomes the reader's run, and the others are pinned in the order in which they finish. */
function* race(demo: Demo): Steps {
  const [{ optimizer, eta }, ...rivals] = yield* stepsOf<Entrant[]>(demo.model.scene.race());
  // New options cancel a race that is under way, and this one has to see its own through.
  demo.model.race = undefined;
  const compare = rivals.map((rival) => `optimizer=${rival.optimizer}&eta=${rival.eta}`).join(";");
  // The best of some restarts would be another start under another optimizer.
  const start = demo.report.restarts && { theta: demo.report.settings.theta };
  demo.change({ optimizer, eta, compare, "at-step": undefined, ...start });
  demo.player.seek(Infinity);
  demo.player.playIfWelcome();
  reveal(demo, ".picture");
}
