// The language and the theme. They belong to the reader and not to the scene, so Back and Undo leave them alone.

import { wordsFor } from "../words/index.ts";

type Name = "lang" | "theme";

const KEY = "descent-preferences";

export class Preferences {
  /** What the reader has picked with the page's switches, in this visit or an earlier one. */
  readonly chosen: Partial<Record<Name, string>> = withStorage((storage) => JSON.parse(storage[KEY])) ?? {};

  /** An attribute on `element`, which a link may have asked for, holds until the reader picks something else. */
  constructor(readonly element: HTMLElement) {}

  choose(name: Name, value: string): void {
    this.chosen[name] = value;
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(this.chosen)));
    this.element.removeAttribute(name);
    this.apply();
  }

  /** Sets them on the document, from which the element inherits them. */
  apply(): void {
    const [lang, theme] = (["lang", "theme"] as const).map((it) => this.element.getAttribute(it) ?? this.chosen[it]);
    const words = wordsFor(lang ?? navigator.language);
    document.documentElement.lang = words.htmlLang;
    document.documentElement.dataset.theme = theme ?? "auto";
    document.title = words.element.title;
  }
}

/** A browser may refuse storage, or have nothing in it yet. The choices then last for this visit alone. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
