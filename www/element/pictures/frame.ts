// Points in a view's data coordinates, and the frame (the plotted area) that shows them.

import type { Frame, Pair } from "../../module/report.ts";

/** Where a point lies on the canvas. */
export function pixel({ area: [left, top, right, bottom], spans }: Frame, point: Pair): Pair {
  const [x, y] = spans.map(([low, high], axis) => (point[axis] - low) / (high - low));
  return [left + x * (right - left), bottom - y * (bottom - top)];
}

/** The point inside the frame that is nearest to `place`. */
export function within({ spans }: Frame, place: Pair): Pair {
  return spans.map(([low, high], axis) => Math.min(Math.max(place[axis], low), high)) as Pair;
}

/** How much of each axis one pixel covers. */
export function grain({ area: [left, top, right, bottom], spans: [xs, ys] }: Frame): Pair {
  return [(xs[1] - xs[0]) / (right - left), (ys[1] - ys[0]) / (bottom - top)];
}
