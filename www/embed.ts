// The page for an iframe: one element, with the options in its address.

import { type GradientDescent, init } from "./descent.ts";
import { readOptions } from "./link.ts";
import { showScene } from "./page/scene.ts";

const element = document.querySelector("gradient-descent") as GradientDescent;

async function readAddress(): Promise<void> {
  await init();
  showScene(element, await readOptions(location));
}

element.holdFor(readAddress());
addEventListener("hashchange", readAddress);
