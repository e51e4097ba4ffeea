// The arithmetic: the loss and its gradient, the update rule, and the step on show with its numbers filled in.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Demo } from "../element/demo.ts";
import { count, short } from "../format.ts";
import type { Settings, Workings } from "../report.ts";
import { fill } from "../words/index.ts";
import { scroller } from "./form.ts";
import { formulaLines, line, regressionLines, updateRules } from "./mathml.ts";

const MOST_COMPONENTS = 6;

/** A typed or built-in formula as it was understood, and its derivatives. */
export function understood(demo: Demo): unknown {
  const { formula, objective } = demo.model.accepted;
  return guard([formula, objective], () =>
    unsafeHTML(formulaLines(demo.report.symbols, demo.model.stage.mathml()).join("")),
  );
}

export function maths(demo: Demo): TemplateResult {
  const { regression, symbols, settings, showsRuns } = demo.report;
  const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
  const lines = regression && regressionLines(symbols.length - 1, settings.loss === "half-mse");
  const loss = lines
    ? [unsafeHTML(lines.sums.join("")), note(demo.words.panels.matrixForm), unsafeHTML(lines.matrices.join(""))]
    : understood(demo);
  const rule = unsafeHTML(updateRules[settings.optimizer].map(line).join(""));
  return html`${scroller(demo.words.viewNames.maths, html`${loss}${note(demo.words.panels.update)}${rule}`)}
    ${showsRuns ? filledIn(demo) : undefined}
    ${settings.scale === "standard" ? note(demo.words.panels.scaledNote) : undefined}
    ${settings.batch ? note(fill(demo.words.panels.batchNote, settings.batch)) : undefined}`;
}

/** The update that led to the step on show, with its numbers. At step 0, it shows the first update. */
function filledIn(demo: Demo): TemplateResult {
  const { runs, symbols, settings } = demo.report;
  const step = Math.max(Math.min(demo.step, runs[0].steps), 1);
  const now = demo.model.stage.workings(step);
  const component = (symbol: string, index: number): TemplateResult => {
    const [from, to] = [now.from[index], now.to[index]];
    // Late steps are tiny, so they get enough digits for θ before and after to differ.
    const digits = Math.min(Math.max(Math.ceil(Math.log10(Math.abs(from / (to - from)))) + 2 || 0, 6), 16);
    const { memory, direction } = steering(settings, now, index, step);
    return html`${memory.map((text) => html`<p class="working">${text}</p>`)}
      <p class="working">${symbol} ← ${short(from, digits)} − ${short(now.eta, 6)} × ${direction} = <b>${short(to, digits)}</b></p>`;
  };
  return html`<p class="note">${fill(demo.words.panels.stepNumber, count(step))}</p>
    ${symbols.slice(0, MOST_COMPONENTS).map(component)}${symbols.length > MOST_COMPONENTS ? "⋮" : ""}`;
}

/** For one component of θ: the lines that update the optimizer's state, and the term that η multiplies. */
function steering(
  settings: Settings,
  now: Workings,
  index: number,
  step: number,
): { memory: string[]; direction: string } {
  const factor = (value: number): string => (value < 0 ? `(${short(value, 6)})` : short(value, 6));
  const [g, v, s] = [now.gradient, now.velocity, now.squares].map((values) => factor(values[index]));
  const [oldV, oldS] = [now.oldVelocity, now.oldSquares].map((values) => factor(values[index]));
  const velocity = (sum: string): string => `v ← ${sum} = ${short(now.velocity[index], 6)}`;
  const mean = (keep: number, old: string, fresh: string): string =>
    `${keep} × ${old} + ${short(1 - keep, 6)} × ${fresh}`;
  const { momentum, alpha, beta1, beta2 } = settings;
  const pushed = [velocity(`${momentum} × ${oldV} + ${g}`)];
  const adapted = `${g} / (√${s} + ε)`;
  switch (settings.optimizer) {
    case "gd":
      return { memory: [], direction: g };
    case "momentum":
      return { memory: pushed, direction: v };
    case "nesterov":
      return { memory: pushed, direction: `(${g} + ${momentum} × ${v})` };
    case "adagrad":
      return { memory: [`s ← ${oldS} + ${g}² = ${s}`], direction: adapted };
    case "rmsprop":
      return { memory: [`s ← ${mean(alpha, oldS, `${g}²`)} = ${s}`], direction: adapted };
    case "adam":
      return {
        memory: [velocity(mean(beta1, oldV, g)), `s ← ${mean(beta2, oldS, `${g}²`)} = ${s}`],
        direction: `(${v} / ${factor(1 - beta1 ** step)}) / (√(${s} / ${factor(1 - beta2 ** step)}) + ε)`,
      };
  }
}
