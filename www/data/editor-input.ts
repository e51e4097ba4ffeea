// Handles the pointer and the keyboard on a scatter plot that is being edited.

import { pixel } from "../element/pictures/frame.ts";
import type { Picture } from "../element/pictures/picture.ts";
import type { Pair } from "../module/report.ts";
import type { Points } from "./points.ts";

/** How near a press must be to take a point, in pixels. */
const REACH = { mouse: 10, finger: 20 };
/** A press that moves less than this many pixels only selects. */
const SLOP = 3;
const PRESSES_ACROSS = 50;
const HEADINGS: Record<string, Pair> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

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
  if (isOnAPoint) points.selected = distances.indexOf(nearest);
  else if (!isInside || !points.add(tidyPoint(place, frame.spans))) return;
  points.demo.redraw();

  const from = points.all[points.selected];
  let [hasEdited, hasMoved] = [!isOnAPoint, false];
  const carry = (event: PointerEvent): void => {
    // If the element saw this as a drag, a slow device would skip redrawing its text, and the selection's ring too.
    event.stopPropagation();
    hasMoved ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLOP;
    if (!hasMoved || event.pointerId !== press.pointerId) return;
    const to = picture.locate(event, frame).map((value, axis) => from[axis] + value - place[axis]) as Pair;
    hasEdited = points.move(tidyPoint(to, frame.spans), hasEdited) || hasEdited;
  };
  const release = (): void => {
    surface.removeEventListener("pointermove", carry);
    points.makeRoom();
  };
  surface.setPointerCapture(press.pointerId);
  surface.addEventListener("pointermove", carry);
  surface.addEventListener("lostpointercapture", release, { once: true });
}

export function onKey(points: Points, event: KeyboardEvent): void {
  const { all, selected, spans } = points;
  const [heading, isCommand] = [HEADINGS[event.key], event.ctrlKey || event.metaKey];
  const nudged = (way: Pair): Pair =>
    spans.map((span, axis) => {
      const value = all[selected][axis];
      return way[axis] ? tidy(value + (way[axis] * (span[1] - span[0])) / PRESSES_ACROSS, span) : value;
    }) as Pair;
  if (isCommand && event.key === "z") {
    points.undo();
  } else if (isCommand || event.altKey) {
    return;
  } else if (heading && event.shiftKey) {
    points.move(nudged(heading), event.repeat && points.canUndo);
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
