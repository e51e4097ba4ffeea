// The module's calls. After `init`, they are synchronous.

import * as core from "../../build/wasm/descent.js";
import { wordsFor } from "../words/index.ts";
import { withOptions } from "./core.ts";
import { reportOf } from "./report.ts";
import { caption } from "./sentences.ts";
import { applyTheme, defaultColours } from "./theme.ts";
import type { BasinOptions, Basins, Contour, FigureOptions, Options, Point, Result } from "./types.ts";

/** The point after one update. */
export function step(options?: Options): Point {
  return withOptions(options, core.step);
}

/** Descends from the start to the end. */
export function run(options?: Options): Result {
  return withOptions(options, core.run);
}

/** Runs from the centre of every cell of a grid. */
export function basins(options?: BasinOptions): Basins {
  return withOptions(options, core.basins);
}

/** A run taken one step at a time. It keeps the optimizer's state between calls. */
export class Descent {
  #core?: core.Descent;

  constructor(options?: Options) {
    this.#core = withOptions(options, (given) => new core.Descent(given));
  }

  /** Whether the run has ended. After that, `step` stays where it is. */
  get done(): boolean {
    return this.#run.isOver();
  }

  step(): Point {
    return this.#run.step();
  }

  /** Goes on to the end. The result is that of `run` with the same options. */
  run(): Result {
    return this.#run.run();
  }

  /** Gives its memory back now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
  }

  /** The same as `free`, for a `using` declaration. */
  [Symbol.dispose](): void {
    this.free();
  }

  get #run(): core.Descent {
    if (!this.#core) throw new Error("This Descent has been freed.");
    return this.#core;
  }
}

/** The figure as SVG text, 720 pixels wide, with a caption. It needs no DOM. */
export function svg(options: FigureOptions = {}): string {
  const scene = withOptions(options, core.LiveScene.of);
  try {
    const [report, words] = [reportOf(scene), wordsFor(options.lang)];
    const shown = report.atStep ?? Math.max(...report.runs.map(({ steps }) => steps));
    applyTheme(scene, defaultColours(report.settings.theme === "dark"), words);
    while (scene.advance());
    return scene.svg(720, shown, caption(scene, report, shown, words));
  } finally {
    scene.free();
  }
}

/** The contour lines of a grid that has `columns` heights in each row, at up to 32 ascending thresholds. */
export function contours(heights: Float64Array, columns: number, thresholds: readonly number[]): Contour[] {
  const ascends = thresholds.every((threshold, index) => threshold > (thresholds[index - 1] ?? -Infinity));
  if (thresholds.length > 32 || !ascends) throw new RangeError("thresholds: Expected up to 32 ascending numbers.");
  if (!Number.isInteger(columns) || columns < 1 || columns > heights.length || heights.length % columns !== 0) {
    throw new RangeError("columns: Expected a whole number that divides the number of heights.");
  }
  return core.contours(heights, columns, Float64Array.from(thresholds));
}
