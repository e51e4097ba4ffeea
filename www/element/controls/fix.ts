// What follows a verdict of failure: a button for a fix that has been tried, or the reason that there is none.

import { html } from "lit-html";
import type { Fix, LiveScene } from "../../../build/wasm/descent.js";
import { count, short, vector } from "../../module/format.ts";
import { type Steps, stepsOf, Work } from "../../module/work.ts";
import { fill, type Words } from "../../words/index.ts";
import { set } from "../scene/actions.ts";
import type { Channel, Shown } from "../shown.ts";
import { progress } from "./progress.ts";

type Changes = [option: string, text: string][];

/** Most fixes are found in this many milliseconds, and so arrive with their verdict. */
const FIRST_SLICE = 8;

/** The search for a fix to the runs on show. */
class FixSearch {
  work?: Work;
  fix?: Fix;
  #runs?: AbortSignal;

  constructor(readonly channel: Channel) {}

  /** No search begins during a drag, since the next move would cancel it. */
  follow({ core, outdated, isInGesture }: Shown): this | undefined {
    if (outdated === this.#runs) return this;
    if (isInGesture) return undefined;
    [this.#runs, this.fix] = [outdated, undefined];
    this.work = new Work(this.#search(core), {
      firstSlice: FIRST_SLICE,
      signal: outdated,
      onChange: this.channel.redraw,
    });
    return this;
  }

  *#search(core: LiveScene): Steps {
    this.fix = yield* stepsOf<Fix | undefined>(core.findFix());
  }
}

export function fixOffer(shown: Shown, { own, send }: Channel): unknown {
  const { report, words } = shown;
  if (shown.work?.state !== "finished" || !report.explanation) return undefined;
  const { fix, work } = own(FixSearch).follow(shown) ?? {};
  if (!fix) return progress(words, words.element.searching, work);
  if ("none" in fix) return html`<small>${words.obstacles[fix.none]}</small>`;
  const apply = (): void => send(set({ ...Object.fromEntries(fix.changes), "at-step": undefined }));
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
