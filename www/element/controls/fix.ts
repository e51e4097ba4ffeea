// What follows a verdict of failure: a button for a fix that has been tried, or the reason that there is none.

import { html } from "lit-html";
import type { Fix } from "../../../build/wasm/descent.js";
import { count, short, vector } from "../../module/format.ts";
import { type Steps, stepsOf, Work } from "../../module/work.ts";
import { fill, type Words } from "../../words/index.ts";
import type { Demo } from "../demo.ts";
import { progress } from "./progress.ts";

type Changes = [option: string, text: string][];

/** Most fixes are found within the first slice, so their button keeps up with a drag. The others wait for a pause. */
const PACING = { firstSlice: 3, pause: 150 };

/** The search for a fix to the scene on show. */
export class FixSearch {
  readonly work: Work;
  fix?: Fix;

  constructor(demo: Demo) {
    this.work = new Work(this.#search(demo), { ...PACING, onChange: demo.redraw });
  }

  *#search(demo: Demo): Steps {
    this.fix = yield* stepsOf<Fix | undefined>(demo.model.scene.findFix());
  }
}

export function fixOffer(demo: Demo): unknown {
  const { model, words } = demo;
  if (!model.isCurrent || !demo.report.explanation) return undefined;
  model.fixSearch ??= new FixSearch(demo);
  const { fix, work } = model.fixSearch;
  if (!fix) return progress(demo, words.element.searching, work);
  if ("none" in fix) return html`<small>${words.obstacles[fix.none]}</small>`;
  const apply = (): void => {
    demo.change({ ...Object.fromEntries(fix.changes), "at-step": undefined });
    // The button is about to be removed, so the keyboard's focus moves to the verdict.
    demo.root.querySelector<HTMLElement>(".verdict")?.focus({ preventScroll: true });
  };
  return html`<button class="remedy" @click=${apply}>${label(fix.changes, words)}</button>`;
}

/** Names everything that the fix changes. */
function label(changes: Changes, words: Words): string {
  const phrases: Record<string, string> = words.changes;
  const describe = ([option, text]: Changes[number]): string => {
    const numbers = text.split(",").map(Number);
    const isCount = option === "max-steps" || option === "batch";
    const value = isCount ? count(numbers[0]) : option === "theta" ? vector(numbers, 15) : short(numbers[0], 15);
    return phrases[`${option}=${text}`] ?? fill(phrases[option] ?? `${option} = ${text}`, value);
  };
  return fill(words.element.fix, new Intl.ListFormat(words.htmlLang).format(changes.map(describe)));
}
