// Measures how tall an iframe must be. A frame cannot grow with its content, so the content is tried at each width.

import type { Texts } from "../element/scene/scene.ts";
import { nextTask } from "../module/slices.ts";

export const WIDEST_FRAME = 720;
/** Any of these widths may be the tallest, since pictures grow with the width while text wraps less. */
const WIDTHS = [288, 360, 479, 600, WIDEST_FRAME];
/** Room for one more line of verdict, or for another system's fonts. */
const SLACK = 24;

export async function frameHeight(root: ShadowRoot, { autoplay: _, ...texts }: Texts): Promise<number> {
  const [box, trial] = [document.createElement("div"), document.createElement("gradient-descent")];
  for (const [name, text] of Object.entries(texts)) trial.setAttribute(name, text);
  box.className = "trial";
  box.append(trial);
  root.append(box);
  try {
    await trial.ready;
    let tallest = 0;
    for (const width of WIDTHS) {
      await nextTask();
      trial.style.width = `${width}px`;
      tallest = Math.max(tallest, trial.offsetHeight);
    }
    return tallest + SLACK;
  } finally {
    box.remove();
  }
}
