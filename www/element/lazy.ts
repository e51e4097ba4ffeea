// The parts that a plain embed does without. Each is fetched when it is first shown.

import { html } from "lit-html";
import { fill, loadWords } from "../words/index.ts";
import type { Demo } from "./demo.ts";

export interface Panel<Details extends unknown[] = []> {
  template(demo: Demo, ...details: Details): unknown;
  styles: string;
}

/** A module, once the words that it shows have arrived too. */
export async function withWords<Module>(module: Promise<Module>): Promise<Module> {
  const [arrived] = await Promise.all([module, loadWords()]);
  return arrived;
}

const sources = {
  readouts: () => withWords(import("./panels/readouts.ts")),
  runs: () => withWords(import("./panels/runs.ts")),
  chooser: () => withWords(import("./panels/chooser.ts")),
  data: () => withWords(import("../data/status.ts")),
  drawers: () => withWords(import("./panels/drawers.ts")),
} satisfies Record<string, () => Promise<Panel>>;

const loaded = new Map<unknown, Panel<unknown[]>>();
const loading = new Map<unknown, Promise<unknown>>();
const sheets = new Map<string, CSSStyleSheet>();

/** Adds styles as a constructed stylesheet, since a strict Content-Security-Policy forbids a `<style>` tag. */
export function adopt(root: ShadowRoot, styles: string): void {
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}

/** A panel's content, or nothing until it has loaded. `source` must be the same function each time. */
export function lazy<Details extends unknown[]>(
  demo: Demo,
  source: () => Promise<Panel<Details>>,
  ...details: Details
): unknown {
  const panel = loaded.get(source);
  if (panel) {
    adopt(demo.root, panel.styles);
    return panel.template(demo, ...details);
  }
  const failed = ({ message }: Error): Panel => ({
    template: (demo) => html`<p class="refusal" role="alert">${fill(demo.words.element.cannotLoad, message)}</p>`,
    styles: "",
  });
  const arrival =
    loading.get(source) ??
    source()
      .catch(failed)
      .then((arrived) => loaded.set(source, arrived));
  loading.set(source, arrival);
  arrival.then(demo.redraw);
}

export function panel(demo: Demo, name: keyof typeof sources): unknown {
  return lazy(demo, sources[name]);
}

/** A promise for the panels that are still loading, or `undefined` if none is. */
export function panelsLoading(): Promise<unknown> | undefined {
  return loading.size > loaded.size ? Promise.all(loading.values()) : undefined;
}
