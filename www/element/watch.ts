// All that an element listens to outside itself, and the one call that stops it.

export interface Watchers {
  onOptions(): void;
  /** Its size, the pixel ratio, the colour scheme or the page's own attributes changed. */
  onSurroundings(): void;
  onVisibility(isVisible: boolean, isMostlyVisible: boolean): void;
  onPrint(): void;
}

export function watch(
  element: HTMLElement,
  { onOptions, onSurroundings, onVisibility, onPrint }: Watchers,
): () => void {
  const listening = new AbortController();
  const { signal } = listening;

  const options = new MutationObserver(onOptions);
  options.observe(element, { attributes: true });

  // Blogs switch language and theme with an attribute on <html> or <body>.
  const page = new MutationObserver(onSurroundings);
  for (const node of [document.documentElement, document.body]) if (node) page.observe(node, { attributes: true });

  const size = new ResizeObserver(onSurroundings);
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
      onSurroundings();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { signal, once: true });
  };
  followPixelRatio();
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", onSurroundings, { signal });
  addEventListener("beforeprint", onPrint, { signal });

  return () => {
    listening.abort();
    for (const observer of [options, page, size, sight]) observer.disconnect();
  };
}
