// The full page: a workbench around one element, with the address bar following it.

import "../share/own-source.ts";
import "../descent.ts";
import { Intake } from "../data/intake.ts";
import { readAttributes, writeAttributes } from "../element/attributes.ts";
import type { GradientDescent } from "../element/gradient-descent.ts";
import { undoOnKey } from "../element/keyboard.ts";
import { loadExtras } from "../element/lazy.ts";
import { open } from "../element/scene/actions.ts";
import { only, PREFERENCES, type Texts, without } from "../element/scene/scene.ts";
import { init } from "../module/core.ts";
import { PAGE_DEFAULTS } from "../share/scene.ts";
import { Address } from "./address.ts";
import { Preferences } from "./preferences.ts";
import { savedScene } from "./saved.ts";
import { closePanel } from "./side.ts";
import { Ways } from "./ways.ts";
import { workbench } from "./workbench.ts";

const element = document.querySelector("gradient-descent") as GradientDescent;
const { demo } = element.display;
const { channel } = demo;
demo.model.defaults = PAGE_DEFAULTS;
const [preferences, ways] = [new Preferences(element), new Ways()];

function prefer(texts: Texts): void {
  writeAttributes(element, Object.keys(texts), texts);
  preferences.apply();
}

async function start(): Promise<void> {
  await Promise.all([init(), loadExtras()]);
  const inTheTag = readAttributes(element);
  const address = new Address(channel, ways, demo.lastGood, await savedScene(inTheTag));
  const first = await address.read();
  demo.amend(() => first.scene);
  demo.notice = first.notice;
  // The reader's own choice wins over a saved file's, and a link's over both.
  writeAttributes(element, PREFERENCES, without(only(inTheTag, PREFERENCES), Object.keys(preferences.chosen)));
  prefer(first.preferences);

  element.display.layout = {
    ...workbench(channel, ways, preferences),
    onDrawn: (shown) => address.follow(shown),
  };
  addEventListener("popstate", async () => {
    const isTyped = !history.state && location.hash !== "";
    const arrival = await address.revisit();
    channel.send(open(arrival.scene));
    demo.notice = arrival.notice;
    // Back changes no preference, but an address that the reader has just typed may.
    if (isTyped) prefer(without(arrival.preferences, Object.keys(preferences.chosen)));
  });

  // The element fills the page, so it answers even when nothing has the focus.
  document.addEventListener("paste", (event) => channel.own(Intake).takePaste(event));
  document.addEventListener("keydown", (event) => {
    undoOnKey(event, channel);
    if (event.key === "Escape" && !event.defaultPrevented && !event.isComposing) closePanel(channel);
  });
}

preferences.apply();
element.holdFor(start());
