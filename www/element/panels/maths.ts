// The arithmetic: the loss and its gradient, the update rule, and the step on show with its numbers filled in.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { LiveScene, Update } from "../../../build/wasm/descent.js";
import { count, digitsAsked, digitsToTell, short } from "../../module/format.ts";
import type { Report } from "../../module/report.ts";
import { workFor } from "../../module/slices.ts";
import { fill } from "../../words/index.ts";
import type { Channel, Shown } from "../shown.ts";
import { scroller } from "./form.ts";
import { formulaLines, regressionLines, ruleLine } from "./mathml.ts";

const MOST_COMPONENTS = 6;
/** The milliseconds that a frame may spend on taking the run again, as far as the step on show. */
const REPLAY_SLICE = 30;

/** A typed or built-in formula as it was understood, and its derivatives. */
export function understood(shown: Shown): unknown {
  const { formula, objective } = shown.accepted.options;
  return guard([formula, objective], () =>
    unsafeHTML(formulaLines(shown.report.symbols, shown.core.mathml()).join("")),
  );
}

function note(text: string): TemplateResult {
  return html`<p class="note">${text}</p>`;
}

/** The loss and its gradient. */
export function lossLines(shown: Shown): unknown {
  const { regression, symbols, settings } = shown.report;
  if (!regression) return understood(shown);
  return guard([symbols.length, settings.loss, shown.words], () => {
    const { sums, matrices } = regressionLines(symbols.length - 1, settings.loss === "half-mse");
    return [unsafeHTML(sums.join("")), note(shown.words.panels.matrixForm), unsafeHTML(matrices.join(""))];
  });
}

export function ruleLines({ report }: Shown): unknown {
  return guard([report.settings.optimizer], () => unsafeHTML(report.optimizer.rule.map(ruleLine).join("")));
}

export function maths(shown: Shown, channel: Channel): unknown {
  const { words } = shown;
  const formulas = [lossLines(shown), note(words.panels.update), ruleLines(shown)];
  return [scroller(words.viewNames.maths, formulas), filledIn(shown, channel)];
}

/** The update that led to a step. For step 0, it is the first update. */
export function filledIn(shown: Shown, { redraw }: Channel, upTo = shown.step): unknown {
  const [{ runs, symbols, optimizer, settings, showsRuns }, { words }] = [shown.report, shown];
  const step = Math.max(Math.min(upTo, runs[0].steps), 1);
  const update = showsRuns ? replay(shown.core, step, redraw) : undefined;
  const component = (symbol: string, index: number): unknown =>
    update
      ? arithmetic(shown.report, update, step, symbol, index)
      : optimizer.rule.map(() => html`<p class="working">${words.figure.working}</p>`);
  const numbers = (): TemplateResult => html`${note(fill(words.panels.stepNumber, count(step)))}
    ${symbols.slice(0, MOST_COMPONENTS).map(component)}${symbols.length > MOST_COMPONENTS ? "⋮" : ""}`;
  return [
    showsRuns ? numbers() : undefined,
    settings.scale === "standard" ? note(words.panels.scaledNote) : undefined,
    settings.batch ? note(fill(words.panels.batchNote, settings.batch)) : undefined,
  ];
}

/** The numbers in an update. A long run takes several frames to get to them. */
function replay(core: LiveScene, step: number, redraw: () => void): Update | undefined {
  let update: Update | undefined;
  const isUnfinished = workFor(REPLAY_SLICE, () => {
    update = core.replayTo(step);
    return !update;
  });
  if (isUnfinished) redraw();
  return update;
}

/** Each line of the optimizer's rule, with one component's numbers in place of its letters. */
function arithmetic(report: Report, update: Update, step: number, symbol: string, index: number): TemplateResult[] {
  const { rule, parameters } = report.optimizer;
  const asked = digitsAsked(report.settings);
  const rounded = (value: number): string => short(value, asked ?? 6);
  const factor = (value: number): string => (value < 0 ? `(${rounded(value)})` : rounded(value));
  const [from, to] = [update.from[index], update.to[index]];
  const digits = asked ?? digitsToTell(from, to, 6);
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
    return html`<p class="working">${target} ← ${sum} = ${rounded(remembered)}</p>`;
  });
}
