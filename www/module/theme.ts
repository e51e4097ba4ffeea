// The colours and words that the core draws with.

import { type LiveScene, themeParts } from "../../build/wasm/descent.js";
import type { Words } from "../words/index.ts";

/** `0xRRGGBB` by role, in the core's order. */
export type Colours = Map<string, number>;

export function defaultColours(isDark: boolean): Colours {
  const { roles, colours } = themeParts(isDark);
  return new Map(roles.map((role, index) => [role, colours[index]]));
}

/** The defaults, with whatever the page has set in `--descent-*` properties. */
export function coloursOf(element: Element, isDark: boolean): Colours {
  const [colours, style] = [defaultColours(isDark), getComputedStyle(element)];
  for (const [role, usual] of colours) {
    const custom = style.getPropertyValue(`--descent-${role}`);
    // The background comes first, so a see-through colour has it to lie on.
    if (custom) colours.set(role, resolve(custom, usual, colours.get("background") ?? usual));
  }
  return colours;
}

/** Paints a pixel and reads it back, which understands every way that CSS has to write a colour. */
function resolve(css: string, fallback: number, background: number): number {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!context) return fallback;
  context.fillStyle = hex(background);
  context.fillRect(0, 0, 1, 1);
  context.fillStyle = hex(fallback);
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  return new DataView(context.getImageData(0, 0, 1, 1).data.buffer).getUint32(0) >>> 8;
}

/** Whether the background is a dark one. */
export function areDark(colours: Colours): boolean {
  const green = ((colours.get("background") ?? 0) >> 8) & 0xff;
  return green < 128;
}

export function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function applyTheme(scene: LiveScene, colours: Colours, words: Words): void {
  const parts = themeParts(false);
  scene.setTheme(
    Uint32Array.from(colours.values()),
    parts.words.map((key) => words.figure[key]),
    parts.optimizers.map((name) => words.optimizerNames[name]),
  );
}
