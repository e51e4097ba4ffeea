// Takes a file that is dropped anywhere on the element, and a paste while the focus is in it.

import type { Demo } from "../element/demo.ts";
import { Loader } from "./loader.ts";

const listening = new WeakSet<Demo>();

export function drawerOf(demo: Demo): HTMLDetailsElement | null {
  return demo.root.querySelector("details[data-control=data]");
}

export function listen(demo: Demo): void {
  // A click on a picture must give it the focus, so that a paste can follow.
  for (const { node } of demo.pictures.values()) node.tabIndex = -1;
  if (listening.has(demo)) return;
  listening.add(demo);
  const { element, root } = demo;

  const take = (event: Event, use: (loader: Loader) => void): void => {
    event.preventDefault();
    use(Loader.of(demo));
    drawerOf(demo)?.setAttribute("open", "");
  };

  const onDrag = (event: DragEvent): void => {
    const { dataTransfer, type } = event;
    if (!demo.has("data") || !dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const isOver = type === "dragover" || type === "dragenter";
    root.querySelector(".demo")?.toggleAttribute("data-dropping", isOver);
    if (type === "drop") take(event, (loader) => loader.takeFiles(dataTransfer.files));
  };
  for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) element.addEventListener(type, onDrag);

  const onPaste = (event: ClipboardEvent): void => {
    const [focused, { clipboardData }] = [root.activeElement, event];
    if (!demo.has("data") || !clipboardData || !focused || focused.matches("[type=text], textarea")) return;
    // A spreadsheet copies a picture of its cells too, so text comes first.
    const text = clipboardData.getData("text/plain");
    if (/[\r\n]/.test(text.trim()) || clipboardData.files.length === 0) take(event, (loader) => loader.takeText(text));
    else take(event, (loader) => loader.takeFiles(clipboardData.files));
  };
  // Outside a field, a paste may go to the body and not to the focus.
  const listenForPaste = (): void => element.ownerDocument.addEventListener("paste", onPaste);
  element.addEventListener("focusin", listenForPaste);
  element.addEventListener("focusout", () => element.ownerDocument.removeEventListener("paste", onPaste));
  if (root.activeElement) listenForPaste();
}
