// The page for an iframe: one element, with the options in its address, that fills the frame.

import "../descent.ts";
import { readAttributes, writeAttributes } from "../element/attributes.ts";
import type { GradientDescent } from "../element/gradient-descent.ts";
import { differences } from "../element/scene/scene.ts";
import { init } from "../module/core.ts";
import { readLink } from "../share/link.ts";
import { wordsFor } from "../words/index.ts";

/** Rather than squeeze a picture to fewer pixels than this, the frame scrolls. */
const LEAST_HEIGHT = 150;

const element = document.querySelector("gradient-descent") as GradientDescent;

/** A frame cannot see its host's language, so without one in the address it takes the browser's. */
function speak(tag = navigator.language): void {
  const words = wordsFor(tag);
  document.documentElement.lang = words.htmlLang;
  document.title = words.element.title;
}

async function readAddress(): Promise<void> {
  await init();
  const [{ texts, notice }, { demo }] = [await readLink(location), element.display];
  speak(texts.lang);
  writeAttributes(element, differences(readAttributes(element), texts), texts);
  demo.notice = notice;
  demo.redraw();
}

/** Shares out the frame's spare height, or the lack of it, among the rows of pictures. */
function fillFrame(): void {
  const boxes = [...element.display.demo.pictures.values()]
    .filter(({ view }, index) => index === 0 || view !== "loss")
    .map(({ node }) => node.getBoundingClientRect());
  if (boxes.length === 0) return;
  const rows = new Set(boxes.map(({ top }) => top)).size;
  const spare = innerHeight - element.getBoundingClientRect().height;
  const height = Math.floor(boxes[0].height + spare / rows);
  if (height < LEAST_HEIGHT) return;
  element.style.setProperty("--descent-height", `${Math.min(height, Math.round(1.25 * innerWidth))}px`);
}

speak(new URLSearchParams(location.search).get("lang") ?? undefined);
element.holdFor(readAddress());
addEventListener("hashchange", readAddress);
addEventListener("resize", fillFrame);
// The first fit comes before the first paint. Later ones wait a frame, as an observer may not resize what it observes.
element.ready.then(fillFrame);
new ResizeObserver(() => requestAnimationFrame(fillFrame)).observe(element);
