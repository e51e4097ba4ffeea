import { type Words, wordsFor } from "../words/index.ts";

// What an element takes from the page around it, and what it keeps from that page.

const PROPERTIES = ["background", "text", "muted", "grid", "curve", "path", "height", "font-size"].concat(
  Array.from({ length: 7 }, (_, index) => `compare-${index + 1}`),
);

export interface Look {
  words: Words;
  isDark: boolean;
  /** Differs whenever the language, the theme or a custom property does. */
  key: string;
}

/** An element and its ancestors, out through any shadow roots. */
export function lineage(element?: Element | null): Element[] {
  return element ? [element, ...lineage(element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host)] : [];
}

export function isInSight(node: Element): boolean {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function lookOf(element: Element, theme = "auto"): Look {
  const style = getComputedStyle(element);
  const words = wordsFor(
    lineage(element)
      .find((node) => node.hasAttribute("lang"))
      ?.getAttribute("lang"),
  );
  // A page that has settled on one colour scheme knows better than the system.
  const schemes = (theme === "auto" ? style.colorScheme : theme).match(/light|dark/g);
  const isDark = schemes?.length === 1 ? schemes[0] === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const custom = PROPERTIES.map((name) => style.getPropertyValue(`--descent-${name}`));
  return { words, isDark, key: [words.code, isDark, custom].join() };
}

/**
 * A page's shortcuts spare its own fields, but cannot see into a shadow root. Without this, the `/` in a formula would
 * open the blog's search, and an arrow key on a slider would turn the page.
 */
export function keepKeys(root: ShadowRoot): void {
  const keep = (event: Event): void => {
    const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
    const isForThePage = key === "Tab" || key === "Escape" || ctrlKey || metaKey;
    const takesKeys = (target as Element).matches("input, select, textarea, canvas, .marker") || key === " ";
    if (takesKeys && !isForThePage) event.stopPropagation();
  };
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, keep);
}
