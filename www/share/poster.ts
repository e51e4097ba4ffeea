// Pictures of a scene. Each export has a scene of its own, so the reader can go on dragging.

import { Canvas, type LiveScene } from "../../build/wasm/descent.js";
import { Model } from "../element/model.ts";
import type { Shown } from "../element/shown.ts";
import { retrying } from "../module/retry.ts";
import { caption } from "../module/sentences.ts";
import { inSlices, nextTask } from "../module/slices.ts";
import { applyTheme, type Colours } from "../module/theme.ts";
import type { Words } from "../words/index.ts";
import type { Job } from "./job.ts";
import { type Extent, framed } from "./scene.ts";

const WIDTH = 720;

export interface Poster {
  scene: LiveScene;
  words: Words;
  colours: Colours;
  /** The step on show, and the length of the longest run. */
  step: number;
  steps: number;
  caption(step: number): string[];
  /** Draws on the same canvas each time, and keeps the first backdrops, so only the step may differ. */
  draw(step: number, ratio: number, caption: string[]): Promise<HTMLCanvasElement>;
}

export type Format = (poster: Poster, job: Job) => Promise<Blob>;

export async function picture(shown: Shown, extent: Extent, format: Format, job: Job): Promise<Blob> {
  const { words, colours, step, steps } = shown;
  const [model, canvas] = [new Model(undefined, shown.core.copy()), document.createElement("canvas")];
  const [{ core: scene }, painter] = [model, new Canvas(canvas, true)];
  let partsPerLayer = 0;
  const draw: Poster["draw"] = async (step, ratio, caption) => {
    let part = partsPerLayer;
    await inSlices(() => {
      partsPerLayer = painter.poster(scene, step, WIDTH, ratio, caption, part);
      return ++part < 2 * partsPerLayer;
    }, job.signal);
    await nextTask();
    return canvas;
  };
  try {
    // The click gets its response first.
    await nextTask();
    model.update({ ...shown.accepted, options: framed(shown, shown.accepted.options, extent) });
    await model.work?.ended;
    const { report } = model;
    applyTheme(scene, colours, words);
    await nextTask();
    await inSlices(() => scene.advance(), job.signal);
    await nextTask();
    return await format(
      { scene, words, colours, step, steps, draw, caption: (at) => caption(scene, report, at, words) },
      job,
    );
  } finally {
    painter.free();
    model.release();
  }
}

export const png: Format = async ({ draw, step, caption }) => {
  const canvas = await draw(step, 2, caption(step));
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("canvas.toBlob"))));
  });
};

export const svg: Format = async ({ scene, step, caption }) =>
  new Blob([scene.svg(WIDTH, step, caption(step))], { type: "image/svg+xml" });

const loadEncoder = retrying(() => import("./gif.ts"));

export const gif: Format = async (poster, job) => (await loadEncoder()).animate(poster, job);
