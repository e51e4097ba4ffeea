/** A screen reader hears the verdict only once the reader has paused for this many milliseconds. */
const PAUSE = 700;

/** Has a screen reader speak the verdict after each burst of the reader's changes, but not a script's or autoplay's. */
export class Announcer {
  readonly #root: ShadowRoot;
  #verdict = "";
  #isOwed = false;
  #timer = 0;

  constructor(root: ShadowRoot) {
    this.#root = root;
    root.host.addEventListener("change", () => {
      this.#isOwed = true;
      clearTimeout(this.#timer);
      this.#timer = 0;
    });
  }

  /** Must be called with each verdict that is shown. */
  follow(verdict: string, isPlaying: boolean): void {
    const status = this.#root.querySelector(".unseen[role=status]") as HTMLElement;
    // The last announcement stays in the page, where it would contradict the new verdict.
    if (verdict !== this.#verdict) status.textContent = "";
    this.#verdict = verdict;
    if (!this.#isOwed || isPlaying) return;
    this.#timer ||= setTimeout(() => {
      [this.#isOwed, this.#timer] = [false, 0];
      if (!status.textContent) status.textContent = this.#verdict;
    }, PAUSE);
  }
}
