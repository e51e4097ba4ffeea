// An element's attributes mirror its scene. A script writes them, and so does the reader, through the controls.

import { optionName } from "../../build/wasm/descent.js";
import type { Texts } from "./scene/scene.ts";

/** A drag reads the attributes several times a frame, so the core is asked about each spelling only once. */
const known = new Map<string, string | undefined>();

function optionFor(spelling: string): string | undefined {
  if (!known.has(spelling)) known.set(spelling, optionName(spelling));
  return known.get(spelling);
}

export function readAttributes(element: Element): Texts {
  const named = Array.from(element.attributes, ({ name, value }) => [optionFor(name), value]);
  return Object.fromEntries(named.filter(([name]) => name));
}

/** Makes the attributes with these names say what `texts` does, however the author had spelled them. */
export function writeAttributes(element: Element, names: string[], texts: Texts): void {
  for (const spelling of element.getAttributeNames()) {
    if (!(spelling in texts) && names.includes(optionFor(spelling) ?? "")) element.removeAttribute(spelling);
  }
  for (const name of names) if (name in texts) element.setAttribute(name, texts[name]);
}
