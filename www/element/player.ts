import type { Demo } from "./demo.ts";

/** The steps played per second at first. The pace starts slow, because the first steps move the furthest. */
const FIRST_PACE = 2;
/** The pace grows with the step, so that even the longest run takes about this many seconds. */
const LONGEST_SECONDS = 9;

/** Play, pause and seek, which all change the step that is shown. */
export class Player {
  isPlaying = false;
  readonly #demo: Demo;
  /** Whether autoplay started the playing. If so, no `change` events are sent, since the reader changed nothing. */
  #isUnasked = false;
  #position = 0;
  #lastTick?: number;

  constructor(demo: Demo) {
    this.#demo = demo;
  }

  toggle(isUnasked = false): void {
    const demo = this.#demo;
    demo.sync();
    this.#isUnasked = isUnasked;
    this.isPlaying = !this.isPlaying;
    this.#position = demo.step < demo.steps ? demo.step : 0;
    this.#lastTick = undefined;
    if (this.isPlaying) this.#show(this.#position);
    demo.redraw();
  }

  /** Starts playing without a press of Play, unless the reader prefers reduced motion. */
  playIfWelcome(isUnasked = false): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.toggle(isUnasked);
  }

  /** Pauses at a step. */
  seek(step: number): void {
    this.isPlaying = this.#isUnasked = false;
    this.#show(Math.max(step, 0));
    this.#demo.redraw();
  }

  skip(steps: number): void {
    this.#demo.sync();
    this.seek(this.#demo.step + steps);
  }

  /** Advances the step. Must be called on each frame while `isPlaying`. */
  tick(now: number): void {
    const { steps } = this.#demo;
    // No frames come while the figure is out of sight, and that time must not count.
    const seconds = Math.min(now - (this.#lastTick ?? now), 250) / 1000;
    this.#lastTick = now;
    this.#position += seconds * (FIRST_PACE + (this.#position * Math.log1p(steps)) / LONGEST_SECONDS);
    this.isPlaying = this.#position < steps;
    this.#show(Math.floor(this.#position));
  }

  /** At the last step, `at-step` is removed, so that the end is still shown if the run gets longer. */
  #show(step: number): void {
    const changes = { "at-step": step < this.#demo.steps ? step : undefined };
    if (this.#isUnasked) this.#demo.set(changes);
    else this.#demo.change(changes);
  }
}
