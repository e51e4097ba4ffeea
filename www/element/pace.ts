/** A drawing that takes more milliseconds than this leaves the browser too little of the frame. */
const SLOW = 8;
/** After such a drawing, a drag leaves the text as it is for this many milliseconds. */
const WORDLESS = 200;

/** Keeps a drag smooth on a slow device, by redrawing the pictures on every frame but the text only now and then. */
export class Pace {
  /** Whether a drag has moved since the last frame. */
  isDragging = false;
  /** Whether the last drawing that included the text was slow. */
  #isSlow = false;
  #wordsDue = 0;

  constructor(root: ShadowRoot, onRelease: () => void) {
    root.addEventListener("pointermove", (event) => {
      this.isDragging = (event as PointerEvent).buttons > 0;
    });
    root.addEventListener("pointerup", () => {
      this.isDragging = false;
      onRelease();
    });
  }

  /** Whether pictures should give up some detail. */
  get isStrained(): boolean {
    return this.isDragging && this.#isSlow;
  }

  /** Calls `draw`, and tells it whether there is time to update the text too. */
  frame(draw: (hasWords: boolean) => void): void {
    const begin = performance.now();
    const hasWords = !this.isStrained || begin >= this.#wordsDue;
    draw(hasWords);
    if (hasWords) [this.#isSlow, this.#wordsDue] = [performance.now() - begin > SLOW, begin + WORDLESS];
    this.isDragging = false;
  }
}
