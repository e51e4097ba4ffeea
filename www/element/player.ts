import type { Demo } from "./demo.ts";
import { changed, type Scene } from "./scene/scene.ts";

/** The steps played per second at first. The pace starts slow, because the first steps move the furthest. */
const FIRST_PACE = 2;
/** The pace grows with the step, so that even the longest run takes about this many seconds. */
const LONGEST_SECONDS = 9;

/** Play, pause and seek. They change the step on show, which is no edit, so Undo passes over them. */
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
    const { step, steps } = this.#demo.sync().shown;
    this.#isUnasked = isUnasked;
    this.isPlaying = !this.isPlaying;
    this.#position = step < steps ? step : 0;
    this.#lastTick = undefined;
    if (this.isPlaying) this.#show(this.#position, steps);
    this.#demo.redraw();
  }

  /** Starts playing without a press of Play, unless the reader prefers reduced motion. */
  playIfWelcome(isUnasked = false): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.toggle(isUnasked);
  }

  /** Pauses at a step. */
  seek(step: number): void {
    this.isPlaying = this.#isUnasked = false;
    this.#show(Math.max(step, 0), this.#demo.shown.steps);
  }

  skip(steps: number): void {
    this.seek(this.#demo.sync().shown.step + steps);
  }

  /** Advances the step. Must be called on each frame while `isPlaying`. */
  tick(now: number): void {
    const { steps, scene } = this.#demo.shown;
    // Whatever else has moved the step, such as Undo or another landscape, has ended the playing.
    this.isPlaying = scene.options["at-step"] === String(Math.floor(this.#position));
    if (!this.isPlaying) return;
    // No frames come while the figure is out of sight, and that time must not count.
    const seconds = Math.min(now - (this.#lastTick ?? now), 250) / 1000;
    this.#lastTick = now;
    this.#position += seconds * (FIRST_PACE + (this.#position * Math.log1p(steps)) / LONGEST_SECONDS);
    this.isPlaying = this.#position < steps;
    this.#show(Math.floor(this.#position), steps);
  }

  /** At the last step, `at-step` is removed, so that the end is still shown if the run gets longer. */
  #show(step: number, steps: number): void {
    const move = (scene: Scene): Scene => ({
      ...scene,
      options: changed(scene.options, { "at-step": step < steps ? step : undefined }),
    });
    if (this.#isUnasked) this.#demo.amend(move);
    else this.#demo.edit((timeline) => timeline.amend(move));
  }
}
