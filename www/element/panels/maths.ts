// The arithmetic: the loss and its gradient, the update rule, and the step on show with its numbers filled in.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { Update } from "../../../build/wasm/descent.js";
import { count, digitsToTell, short } from "../../module/format.ts";
import { workFor } from "../../module/slices.ts";
import { fill } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { scroller } from "./form.ts";
import { formulaLines, regressionLines, ruleLine } from "./mathml.ts";

const MOST_COMPONENTS = 6;
/** The milliseconds that a frame may spend on taking the run again, as far as the step on show. */
const REPLAY_SLICE = 30;

/** A typed or built-in formula as it was understood, and its derivatives. */
export function understood(demo: Demo): unknown {
  const { formula, objective } = demo.model.accepted;
  return guard([formula, objective], () =>
    unsafeHTML(formulaLines(demo.report.symbols, demo.model.scene.mathml()).join("")),
  );
}

export function maths(demo: Demo): TemplateResult {
  const { regression, symbols, settings, showsRuns, optimizer } = demo.report;
  const note = (text: string): TemplateResult => html`<p class="note">${text}</p>`;
  const lines = regression && regressionLines(symbols.length - 1, settings.loss === "half-mse");
  const loss = lines
    ? [unsafeHTML(lines.sums.join("")), note(demo.words.panels.matrixForm), unsafeHTML(lines.matrices.join(""))]
    : understood(demo);
  const rule = unsafeHTML(optimizer.rule.map(ruleLine).join(""));
  return html`${scroller(demo.words.viewNames.maths, html`${loss}${note(demo.words.panels.update)}${rule}`)}
    ${showsRuns ? filledIn(demo) : undefined}
    ${settings.scale === "standard" ? note(demo.words.panels.scaledNote) : undefined}
    ${settings.batch ? note(fill(demo.words.panels.batchNote, settings.batch)) : undefined}`;
}

/** The update that led to the step on show. At the start, it is the first update. */
function filledIn(demo: Demo): TemplateResult {
  const { runs, symbols, optimizer } = demo.report;
  const step = Math.max(Math.min(demo.step, runs[0].steps), 1);
  const update = replay(demo, step);
  const component = (symbol: string, index: number): unknown =>
    update
      ? arithmetic(demo, update, step, symbol, index)
      : optimizer.rule.map(() => html`<p class="working">${demo.words.figure.working}</p>`);
  return html`<p class="note">${fill(demo.words.panels.stepNumber, count(step))}</p>
    ${symbols.slice(0, MOST_COMPONENTS).map(component)}${symbols.length > MOST_COMPONENTS ? "⋮" : ""}`;
}

/** The numbers in an update. A long run takes several frames to get to them. */
function replay(demo: Demo, step: number): Update | undefined {
  let update: Update | undefined;
  const isUnfinished = workFor(REPLAY_SLICE, () => {
    update = demo.model.scene.replayTo(step);
    return !update;
  });
  if (isUnfinished) requestAnimationFrame(demo.redraw);
  return update;
}

/** Each line of the optimizer's rule, with one component's numbers in place of its letters. */
function arithmetic(demo: Demo, update: Update, step: number, symbol: string, index: number): TemplateResult[] {
  const { rule, parameters } = demo.report.optimizer;
  const factor = (value: number): string => (value < 0 ? `(${short(value, 6)})` : short(value, 6));
  const [from, to] = [update.from[index], update.to[index]];
  const digits = digitsToTell(from, to, 6);
  const texts = new Map([
    ...parameters.map(([, letter, value]): [string, string] => [letter, short(value, 15)]),
    ["θ", short(from, digits)],
    ["η", factor(update.eta)],
    ["g", factor(update.gradient[index])],
    ["t", String(step).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])],
  ]);
  const lines = rule.map((line) => line.split(" ← "));
  for (const [slot, values] of update.memoryBefore.entries()) texts.set(lines[slot][0], factor(values[index]));

  return lines.map(([target, right], slot) => {
    const sum = right.replace(/\p{L}[₀-₉]?/gu, (letter) => texts.get(letter) ?? letter).replaceAll("^", "");
    const remembered = update.memoryAfter[slot]?.[index];
    if (remembered === undefined) return html`<p class="working">${symbol} ← ${sum} = <b>${short(to, digits)}</b></p>`;
    // The lines that follow use the new value.
    texts.set(target, factor(remembered));
    return html`<p class="working">${target} ← ${sum} = ${short(remembered, 6)}</p>`;
  });
}
