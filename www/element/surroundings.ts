// The language and colours that an element inherits from the page around it.

import { type Words, wordsFor } from "../words/index.ts";

const PROPERTIES = ["background", "text", "muted", "grid", "curve", "path", "height", "font-size"].concat(
  Array.from({ length: 7 }, (_, index) => `compare-${index + 1}`),
);

let systemDark: MediaQueryList | undefined;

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

export function lookOf(element: Element, theme = "auto"): Look {
  const style = getComputedStyle(element);
  const words = wordsFor(
    lineage(element)
      .find((node) => node.hasAttribute("lang"))
      ?.getAttribute("lang"),
  );
  systemDark ??= matchMedia("(prefers-color-scheme: dark)");
  // If the page allows only one colour scheme, that wins over the system's preference.
  const schemes = (theme === "auto" ? style.colorScheme : theme).match(/light|dark/g);
  const isDark = schemes?.length === 1 ? schemes[0] === "dark" : systemDark.matches;
  const custom = PROPERTIES.map((name) => style.getPropertyValue(`--descent-${name}`));
  return { words, isDark, key: [words.code, isDark, custom].join() };
}
