import { type Words, wordsFor } from "../words/index.ts";

// The page around an element: the language and colours that the element inherits, and the keys that it holds back.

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
  // If the page allows only one colour scheme, that wins over the system's preference.
  const schemes = (theme === "auto" ? style.colorScheme : theme).match(/light|dark/g);
  const isDark = schemes?.length === 1 ? schemes[0] === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const custom = PROPERTIES.map((name) => style.getPropertyValue(`--descent-${name}`));
  return { words, isDark, key: [words.code, isDark, custom].join() };
}

/**
 * Keeps the keys that the controls use from reaching the page. A page's shortcuts ignore typing in its own fields, but
 * cannot see a field in a shadow root. So the `/` in a formula would open the blog's search.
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
