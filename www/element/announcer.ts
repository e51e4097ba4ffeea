import type { Demo } from "./demo.ts";

/** A screen reader hears the verdict only once the reader has paused for this many milliseconds. */
const PAUSE = 700;

/** Has a screen reader speak the verdict after each burst of the reader's changes, but not a script's or autoplay's. */
export class Announcer {
  readonly #demo: Demo;
  #verdict = "";
  #isOwed = false;
  #timer = 0;

  constructor(demo: Demo) {
    this.#demo = demo;
    demo.element.addEventListener("change", () => {
      this.#isOwed = true;
      clearTimeout(this.#timer);
      this.#timer = 0;
    });
  }

  /** Must be called with each verdict that is shown. */
  follow(verdict: string): void {
    const { root, player } = this.#demo;
    const status = root.querySelector(".unseen[role=status]") as HTMLElement;
    // The last announcement stays in the page, where it would contradict the new verdict.
    if (verdict !== this.#verdict) status.textContent = "";
    this.#verdict = verdict;
    if (!this.#isOwed || player.isPlaying) return;
    this.#timer ||= setTimeout(() => {
      [this.#isOwed, this.#timer] = [false, 0];
      if (!status.textContent) status.textContent = this.#verdict;
    }, PAUSE);
  }
}
