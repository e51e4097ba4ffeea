// Fetches the extras when one is first shown, and again if that fails.

import { html } from "lit-html";
import { retrying } from "../module/retry.ts";
import { fill, loadWords } from "../words/index.ts";
import type { Channel, Shown } from "./shown.ts";

type Extras = typeof import("./extras.ts");

/** They are here once they have loaded. */
export let extras: Extras | undefined;
/** It is set while they are being fetched. */
export let extrasArrival: Promise<void> | undefined;
let failure: Error | undefined;
/** How to redraw each demo that has had to go without them. */
const waiting = new Set<() => void>();

const fetchExtras = retrying(() => import("./extras.ts"));

/** Settles once the extras and their words have loaded, or have failed to. */
export async function loadExtras(): Promise<void> {
  if (!extras) extrasArrival ??= load();
  await extrasArrival;
}

async function load(): Promise<void> {
  try {
    [extras] = await Promise.all([fetchExtras(), loadWords()]);
  } catch (error) {
    failure = error as Error;
    addEventListener("online", loadExtras, { once: true });
  }
  extrasArrival = undefined;
  for (const redraw of waiting) redraw();
  if (extras) waiting.clear();
}

/** A part from the extras, or nothing until they have loaded. If they cannot, it is `standIn`, or else the reason. */
export function lazy(shown: Shown, { redraw }: Channel, part: (extras: Extras) => unknown, standIn?: unknown): unknown {
  if (extras) return part(extras);
  waiting.add(redraw);
  if (!failure) return void loadExtras();
  if (standIn || shown.explained.has("extras")) return standIn;
  shown.explained.add("extras");
  const { cannotLoad, runAgain } = shown.words.element;
  return html`<p class="refusal" role="alert">${fill(cannotLoad, failure.message)}
    <button @click=${loadExtras}>${runAgain}</button></p>`;
}
