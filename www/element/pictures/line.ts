// Moving the start by its line through the data. Each θ is such a line, so the marker on the map follows.

import { lineThrough } from "../../../build/wasm/descent.js";
import type { Frame, Pair } from "../../module/report.ts";
import { grain, within } from "./frame.ts";

/** Where the two handles stand, as shares of the way across the frame. */
const HANDLES = [0.15, 0.85];
/** A press within this many pixels of a line takes hold of it. */
const REACH = 20;

function heightAt([intercept, slope]: number[], x: number): number {
  return intercept + slope * x;
}

/** The points of a line that its handles hold. One that is outside the frame stays at the edge, within reach. */
export function gripsOf(frame: Frame, theta: number[]): Pair[] {
  const [low, high] = frame.spans[0];
  return HANDLES.map((share) => low + share * (high - low)).map((x) => within(frame, [x, heightAt(theta, x)]));
}

export function isOnLine(frame: Frame, theta: number[], [x, y]: Pair): boolean {
  const [across, up] = grain(frame);
  return Math.abs(y - heightAt(theta, x)) / Math.hypot(up, theta[1] * across) <= REACH;
}

/** The θ of the line through two points. */
function startThrough(frame: Frame, [one, other]: Pair[]): Float64Array {
  return lineThrough(...one, ...other, grain(frame)[1]);
}

/** Lifts one handle to a height, so that the line swings about the other. */
export function swingLine(frame: Frame, grips: Pair[], end: number, height: number): Float64Array {
  return startThrough(frame, grips.with(end, within(frame, [grips[end][0], height])));
}

/** Slides a line, at the slope that it has, until it passes through a place. */
export function slideLine(frame: Frame, [, slope]: number[], place: Pair): Float64Array {
  const [[x, y], [low, high]] = [within(frame, place), frame.spans[0]];
  const pointAt = (end: number): Pair => [end, y + slope * (end - x)];
  return startThrough(frame, [pointAt(low), pointAt(high)]);
}
