// The progress bar for a table given by `src`. It is not part of the layout, which is drawn only once the table is in.

import { html, nothing, render } from "lit-html";
import { adopt } from "../element/styles.ts";
import { lookOf } from "../element/surroundings.ts";
import styles from "./meter.css";

export class Meter {
  readonly #node = document.createElement("label");

  constructor(readonly root: ShadowRoot) {
    this.#node.className = "meter";
  }

  /** `share` is the fraction done, if that is known. */
  show(phase: "downloading" | "reading", share?: number): void {
    const { root } = this;
    render(html`${lookOf(root.host).words.data[phase]}<progress value=${share ?? nothing}></progress>`, this.#node);
    adopt(root, styles);
    if (!this.#node.parentNode) root.prepend(this.#node);
  }

  remove(): void {
    this.#node.remove();
  }
}
