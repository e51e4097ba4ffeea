// The scene that an HTML file was saved with.

import type { GradientDescent } from "../element/gradient-descent.ts";
import { loadTable } from "../module/load-table.ts";
import { MOST_UNPACKED } from "./link.ts";

/** Returns a function that restores the scene in the page's tag, if it has one. Options set since then are kept. */
export function savedScene(element: GradientDescent): (() => Promise<void>) | undefined {
  const { demo } = element.display;
  const { controls: _, ...texts } = demo.texts;
  if (Object.keys(texts).length === 0) return undefined;
  // In an attribute, a large table would be copied to the core on every drag.
  const large = texts.data?.length > MOST_UNPACKED ? texts.data : undefined;
  if (large) delete texts.data;
  return async () => {
    demo.notice = undefined;
    if (large) demo.table = await loadTable(large, { x: texts.x?.split(","), y: texts.y });
    for (const [name, text] of Object.entries(texts)) if (!element.hasAttribute(name)) element.setAttribute(name, text);
    demo.redraw();
  };
}
