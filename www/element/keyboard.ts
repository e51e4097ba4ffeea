// The keys that belong to the whole element.

import type { Channel } from "./shown.ts";

/** The controls that act on every repeat of a key that is held down. */
const DRAGGED_BY_KEYS = "[type=range], [role=slider], [role=application], canvas";

export function listenForKeys(channel: Channel): void {
  const root = channel.root as EventTarget as HTMLElement;
  for (const type of ["keydown", "keypress", "keyup"] as const) root.addEventListener(type, keepFromThePage);
  root.addEventListener("keydown", (event) => undoOnKey(event, channel));

  // Holding a key down is one gesture, as a drag is.
  let isHeld = false;
  const hold = ({ target, repeat, key }: KeyboardEvent): void => {
    if (repeat || !/^(Arrow|Page|[-+=]$)/.test(key) || !(target as Element).matches(DRAGGED_BY_KEYS)) return;
    isHeld = true;
    channel.beginGesture();
  };
  const letGo = (): void => {
    if (isHeld) channel.endGesture();
    isHeld = false;
  };
  root.addEventListener("keydown", hold, { capture: true });
  for (const type of ["keyup", "focusout"]) root.addEventListener(type, letGo);
}

/** Ctrl+Z undoes, and Ctrl+Shift+Z or Ctrl+Y redoes. On a Mac, ⌘ stands for Ctrl. */
export function undoOnKey(event: KeyboardEvent, channel: Channel): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  const way = key === "z" ? (event.shiftKey ? "redo" : "undo") : key === "y" && event.ctrlKey && "redo";
  if (!way) return;
  // Once the browser has undone all of the typing, the scene is next.
  if (way === "undo" && channel.typing.typed?.text === channel.typing.typed?.original) channel.typing.cancel();
  const { typed, canUndo, canRedo } = channel.now();
  // Text that is still being typed has the browser's own Undo. A field with a name holds one of the scene's options.
  const isInText = typed || (event.composedPath()[0] as Element).matches("textarea, [type=text]:not([name])");
  if (isInText || !(way === "undo" ? canUndo : canRedo)) return;
  event.preventDefault();
  channel[way]();
}

/**
 * Keeps the keys that the controls use from reaching the page. A page's shortcuts ignore typing in its own fields, but
 * cannot see a field in a shadow root. So the `/` in a formula would open the blog's search.
 */
function keepFromThePage(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, target } = event;
  const isForThePage = key === "Tab" || key === "Escape" || ctrlKey || metaKey;
  const takesKeys = (target as Element).matches(`input, select, textarea, ${DRAGGED_BY_KEYS}`) || key === " ";
  if (takesKeys && !isForThePage) event.stopPropagation();
}
