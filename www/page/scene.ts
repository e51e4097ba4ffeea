// Putting a set of options on a page's element.

import type { GradientDescent } from "../element/gradient-descent.ts";
import type { Texts } from "../element/model.ts";

/** Makes `texts` the element's options, in place of all that it had. */
export function showScene(element: GradientDescent, texts: Texts): void {
  const { demo } = element.display;
  for (const name of Object.keys(demo.texts)) if (!(name in texts)) element.removeAttribute(name);
  for (const [name, text] of Object.entries(texts)) element.setAttribute(name, text);
  demo.table = undefined;
  demo.player.isPlaying = false;
}
