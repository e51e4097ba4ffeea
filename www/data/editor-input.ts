// Handles the pointer and the keyboard on a scatter plot that is being edited.

import { drag } from "../element/drag.ts";
import { pixel } from "../element/pictures/frame.ts";
import { HEADINGS } from "../element/pictures/keys.ts";
import type { Picture } from "../element/pictures/picture.ts";
import type { Pair } from "../module/report.ts";
import type { Points } from "./points.ts";

/** How near a press must be to take a point, in pixels. */
const REACH = { mouse: 10, finger: 20 };
/** A press that moves less than this many pixels only selects. */
const SLOP = 3;
const PRESSES_ACROSS = 50;

/** Keeps a value within a span, and rounds away the digits that are finer than a pixel. */
function tidy(value: number, [low, high]: Pair): number {
  const unit = 10 ** Math.floor(Math.log10((high - low) / 300));
  return Number((Math.round(Math.min(Math.max(value, low), high) / unit) * unit).toPrecision(15));
}

function tidyPoint([x, y]: Pair, spans: Pair[]): Pair {
  return [tidy(x, spans[0]), tidy(y, spans[1])];
}

/** Takes the point under the pointer, or adds one there, and carries it until the pointer lifts. */
export function onPress(points: Points, picture: Picture, press: PointerEvent): void {
  const [{ frame }, surface] = [picture, press.currentTarget as HTMLElement];
  if (!frame || press.button !== 0 || !press.isPrimary) return;
  const place = picture.locate(press, frame);
  const [x, y] = pixel(frame, place);
  const distances = points.all.map((point) => pixel(frame, point)).map((at) => Math.hypot(at[0] - x, at[1] - y));
  const nearest = Math.min(...distances);
  const isOnAPoint = nearest <= (press.pointerType === "touch" ? REACH.finger : REACH.mouse);
  const isInside = frame.spans.every(([low, high], axis) => low <= place[axis] && place[axis] <= high);
  if (!isOnAPoint && !isInside) return;

  let from: Pair | undefined;
  let hasMoved = false;
  const take = (): Pair | undefined => {
    if (isOnAPoint) points.selected = distances.indexOf(nearest);
    return isOnAPoint || points.add(tidyPoint(place, frame.spans)) ? points.all[points.selected] : undefined;
  };
  const move = (event: PointerEvent): void => {
    if (event === press) from = take();
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
    const [[x, y], start] = [picture.locate(event, frame), from];
    if (hasMoved && start) points.move(tidyPoint([start[0] + x - place[0], start[1] + y - place[1]], frame.spans));
    points.channel.redraw();
  };
  drag(surface, press, points.channel, { move, end: () => points.makeRoom() });
}

export function onKey(points: Points, event: KeyboardEvent): void {
  const { all, selected, spans } = points;
  const heading = HEADINGS[event.key];
  const nudged = (way: Pair): Pair =>
    spans.map((span, axis) => {
      const value = all[selected][axis];
      return way[axis] ? tidy(value + (way[axis] * (span[1] - span[0])) / PRESSES_ACROSS, span) : value;
    }) as Pair;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (heading && event.shiftKey) {
    points.move(nudged(heading));
  } else if (heading) {
    const axis = heading[0] ? 0 : 1;
    const order = [...all.keys()].sort((a, b) => all[a][axis] - all[b][axis]);
    points.selected = order[order.indexOf(selected) + heading[axis]] ?? selected;
  } else if (event.key === "Enter") {
    points.add(nudged([1, 1]));
  } else if (event.key === "Delete" || event.key === "Backspace") {
    points.remove();
  } else {
    return;
  }
  event.preventDefault();
  points.makeRoom();
}
