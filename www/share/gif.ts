// The run as an animated GIF. A frame holds only the pixels that changed, which keeps the file small.

import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { count } from "../module/format.ts";
import { inSlices, nextTask } from "../module/slices.ts";
import { hex } from "../module/theme.ts";
import { fill } from "../words/index.ts";
import type { Job } from "./job.ts";
import type { Poster } from "./poster.ts";

const MOST_FRAMES = 60;
/** In milliseconds: the whole run, the longest that a step is shown, and the pause on the finished picture. */
const [DURATION, SLOWEST, PAUSE] = [6000, 500, 2000];
const COUNTER_HEIGHT = 24;
/** The palette's last place stands for a pixel that has not changed. */
const UNCHANGED = 255;
/** GIF's disposal method that leaves a frame in place under the next. */
const KEEP = 1;
/** The commonest colours are kept exactly, since even a small shift shows in a flat area. */
const EXACT_COLOURS = 96;
const SAMPLE_EVERY = 7;

export async function animate(poster: Poster, { signal, onProgress }: Job): Promise<Blob> {
  const breathe = (): Promise<void> => nextTask().then(() => signal.throwIfAborted());
  // The finished picture comes first, because some mail programs show no other frame.
  const steps = [poster.steps, ...stepsToShow(poster.steps)];
  const delay = Math.min(DURATION / steps.length, SLOWEST);
  const [encoder, caption] = [GIFEncoder(), poster.caption(poster.steps)];
  const context = document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  const places = new Map<number, number>();
  let palette: Palette | undefined;
  let before: Uint32Array | undefined;

  for (const [frame, step] of steps.entries()) {
    const drawn = await poster.draw(step, 1, caption);
    const { data, width, height } = withCounter(context, drawn, poster, step);
    const [pixels, indices] = [new Uint32Array(data.buffer), new Uint8Array(width * height).fill(UNCHANGED)];
    await breathe();
    palette ??= await paletteOf(pixels, poster);
    const colours = palette;
    let at = 0;
    const indexRow = (): boolean => {
      for (const end = at + width; at < end; at++) {
        const pixel = pixels[at];
        if (pixel === before?.[at]) continue;
        if (!places.has(pixel)) places.set(pixel, nearestColorIndex(colours, channels(pixel)));
        indices[at] = places.get(pixel) as number;
      }
      return at < pixels.length;
    };
    await inSlices(indexRow, signal);
    await breathe();
    const timing = before
      ? { delay }
      : { delay: PAUSE, palette: Array.from({ length: 256 }, (_, i) => colours[i] ?? colours[0]) };
    encoder.writeFrame(indices, width, height, {
      ...timing,
      transparent: !!before,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
    });
    before = pixels;
    onProgress((frame + 1) / steps.length);
    await breathe();
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}

/** The steps that get a frame: each of the first, where most happens, and then ever fewer. */
function stepsToShow(last: number): number[] {
  const shown: number[] = [];
  for (let step = 0; step < last; ) {
    shown.push(step);
    const growth = (last / (step + 1)) ** (1 / (MOST_FRAMES - shown.length));
    step = Math.max(step + 1, Math.round(step * growth));
  }
  return shown;
}

/** The caption tells how the run ends, so a line below it gives the frame's own step. */
function withCounter(
  context: CanvasRenderingContext2D,
  drawn: HTMLCanvasElement,
  poster: Poster,
  step: number,
): ImageData {
  const [width, height] = [drawn.width, drawn.height + COUNTER_HEIGHT];
  Object.assign(context.canvas, { width, height });
  context.fillStyle = hex(poster.colours.get("background") ?? 0);
  context.fillRect(0, 0, width, height);
  context.drawImage(drawn, 0, 0);
  context.fillStyle = hex(poster.colours.get("muted") ?? 0);
  context.font = "14px system-ui, sans-serif";
  context.fillText(fill(poster.words.share.stepOf, count(step), count(poster.steps)), 36, height - 16);
  return context.getImageData(0, 0, width, height);
}

function channels(pixel: number): number[] {
  return [pixel & 0xff, (pixel >> 8) & 0xff, (pixel >> 16) & 0xff];
}

async function paletteOf(pixels: Uint32Array, { colours }: Poster): Promise<Palette> {
  const [sample, counts] = [new Uint32Array(pixels.length / SAMPLE_EVERY), new Map<number, number>()];
  let taken = 0;
  await inSlices(() => {
    for (const end = Math.min(taken + 1000, sample.length); taken < end; taken++) {
      const pixel = pixels[taken * SAMPLE_EVERY];
      sample[taken] = pixel;
      counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
    }
    return taken < sample.length;
  });
  await nextTask();
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, EXACT_COLOURS);
  // A theme's colours are 0xRRGGBB, where a pixel has its red in the lowest byte.
  const exact = [
    ...[...colours.values()].map((colour) => channels(colour).reverse()),
    ...commonest.map(([pixel]) => channels(pixel)),
  ];
  await nextTask();
  const blends = quantize(new Uint8Array(sample.buffer), UNCHANGED - exact.length, { format: "rgb444" });
  await nextTask();
  return [...exact, ...blends];
}
