// The keyboard on a picture: arrows move the start or its line or turn the surface, Shift and arrows pan,
// and + and − zoom.

import type { Pair } from "../../module/report.ts";
import { turnTo } from "./gestures.ts";
import { gripsOf, swingLine } from "./line.ts";
import type { Picture } from "./picture.ts";

export const HEADINGS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 0.8, "=": 0.8, "-": 1.25 };
const PRESSES_ACROSS = 70;

export function onKey(picture: Picture, event: KeyboardEvent): void {
  const [heading, zoom] = [HEADINGS[event.key], ZOOMS[event.key]];
  if (!(heading || zoom) || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLButtonElement)
    return;
  // Key presses can come faster than frames. Drawing now lets this one start from where the last one ended.
  const { send, now } = picture.channel;
  const shown = now();
  picture.draw(shown);
  const [{ frame, aim }, { settings, symbols }] = [picture, shown.report];
  const { end } = (event.target as HTMLElement).dataset;
  if (aim === "camera" && heading) {
    send(turnTo(settings.camera[0] + 10 * heading[0], settings.camera[1] - 5 * heading[1]));
  } else if (aim === "line" && frame && heading && end) {
    const [grips, [low, high]] = [gripsOf(frame, settings.theta), frame.spans[1]];
    const height = grips[Number(end)][1] + ((heading[0] + heading[1]) * (high - low)) / PRESSES_ACROSS;
    send(swingLine(frame, grips, Number(end), height));
  } else if (aim === "start" && frame?.start) {
    const { spans, start } = frame;
    const way = !heading ? [0, 0] : symbols.length === 1 ? [heading[0] + heading[1], 0] : heading;
    const moved = (from: Pair, share: number): Pair =>
      spans.map(([low, high], axis) => from[axis] + way[axis] * (high - low) * share) as Pair;
    if (zoom) picture.zoom(zoom);
    else if (event.shiftKey) picture.reframe(frame, moved([0, 0], 0.1), [0, 0], 1);
    // The move is made as if on the landscape. A basin map snaps to cells, which may be wider than the move.
    else picture.placeStart(moved(start, 1 / PRESSES_ACROSS), frame, "landscape");
  } else {
    return;
  }
  event.preventDefault();
}
