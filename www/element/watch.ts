// The changes that an element must react to: its attributes, its page, its size and its visibility.

import { lineage } from "./surroundings.ts";

export interface Watchers {
  onOptions(): void;
  /** Something changed that the element's language or colours may depend on. */
  onAncestors(): void;
  /** The element's size or the pixel ratio changed. */
  onPixels(): void;
  onVisibility(isVisible: boolean, isMostlyVisible: boolean): void;
  onPrint(): void;
}

/** Starts watching. Returns the function that stops it. */
export function watch(
  element: HTMLElement,
  { onOptions, onAncestors, onPixels, onVisibility, onPrint }: Watchers,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const options = new MutationObserver(onOptions);
  options.observe(element, { attributes: true, childList: true, characterData: true, subtree: true });

  // Blogs switch language and theme with an attribute on <html>, <body> or some wrapper.
  const page = new MutationObserver(onAncestors);
  for (const ancestor of lineage(element).slice(1)) page.observe(ancestor, { attributes: true });

  const size = new ResizeObserver(onPixels);
  size.observe(element);

  const sight = new IntersectionObserver(
    (entries) => {
      const { isIntersecting, intersectionRatio, intersectionRect } = entries[entries.length - 1];
      onVisibility(isIntersecting, intersectionRatio >= 0.5 || intersectionRect.height >= 240);
    },
    { threshold: [0, 0.1, 0.25, 0.5] },
  );
  sight.observe(element);

  const followPixelRatio = (): void => {
    const onChange = (): void => {
      followPixelRatio();
      onPixels();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { signal, once: true });
  };
  followPixelRatio();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onAncestors, { signal });
  addEventListener("beforeprint", onPrint, { signal });

  return () => {
    listening.abort();
    for (const observer of [options, page, size, sight]) observer.disconnect();
  };
}
