// The keyboard on a picture. Arrows move whatever has the focus: the start, its line, the surface or the readout.
// Shift and arrows pan, + and − zoom, and [ and ] read the path step by step.

import type { Frame, Pair } from "../../module/report.ts";
import type { Shown } from "../shown.ts";
import { turnTo } from "./gestures.ts";
import { gripsOf, swingLine } from "./line.ts";
import type { Picture } from "./picture.ts";
import { Probe } from "./probe.ts";
import { startMover } from "./start-mover.ts";

export const HEADINGS: Record<string, Pair> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};
const ZOOMS: Record<string, number> = { "+": 0.8, "=": 0.8, "-": 1.25 };
const WALKS: Record<string, number> = { "[": -1, "]": 1 };
const PRESSES_ACROSS = 70;

export function onKey(picture: Picture, event: KeyboardEvent): void {
  const { key, target } = event;
  const probe = picture.channel.own(Probe);
  if (key === "Escape" && probe.clear()) event.preventDefault();
  const [heading, zoom, walk] = [HEADINGS[key], ZOOMS[key], WALKS[key]];
  // Many keyboards type a bracket with AltGr, which counts as Ctrl and Alt.
  const isShortcut = event.metaKey || (!walk && (event.ctrlKey || event.altKey));
  if (!(heading || zoom || walk) || isShortcut || target instanceof HTMLButtonElement) return;
  // Key presses can come faster than frames. Drawing now lets this one start from where the last one ended.
  const shown = picture.channel.now();
  picture.draw(shown);
  const { frame, aim } = picture;
  if (!frame) return;

  if (walk) picture.speak(probe.walk(picture, walk));
  else if (aim === "start" && zoom) picture.zoom(zoom);
  else if (!heading) return;
  else if (aim === "start" && event.shiftKey) picture.pan(along(heading, shown).map((way) => way / 10) as Pair);
  else if (aim === "camera") {
    const [turn, tilt] = shown.report.settings.camera;
    picture.channel.send(turnTo(turn + 10 * heading[0], tilt - 5 * heading[1]));
  } else if (target === picture.canvas)
    picture.speak(probe.point(picture, nextPixel(frame, heading, probe.pixelIn(picture))));
  else if (!nudgeStart(picture, frame, shown, heading, (target as HTMLElement).dataset.end)) return;
  event.preventDefault();
}

/** On a curve, up means right and down means left. */
function along(heading: Pair, { report }: Shown): Pair {
  return report.symbols.length === 1 ? [heading[0] + heading[1], 0] : heading;
}

/** Where an arrow takes the readout. It begins in the middle. */
function nextPixel({ area: [left, top, right, bottom] }: Frame, [across, up]: Pair, from?: Pair): Pair {
  if (!from) return [(left + right) / 2, (top + bottom) / 2];
  const moved = (at: number, way: number, low: number, high: number): number =>
    Math.min(Math.max(at + (way * (high - low)) / PRESSES_ACROSS, low + 1), high - 1);
  return [moved(from[0], across, left, right), moved(from[1], -up, top, bottom)];
}

/** Moves the start, or one end of its line. Returns whether the picture has either. */
function nudgeStart(picture: Picture, frame: Frame, shown: Shown, heading: Pair, end?: string): boolean {
  const [{ start, spans }, moveStart] = [frame, startMover(picture.channel)];
  const [across, up] = spans.map(([low, high]) => (high - low) / PRESSES_ACROSS);
  if (picture.aim === "line" && end) {
    const grips = gripsOf(frame, shown.report.settings.theta);
    moveStart(swingLine(frame, grips, Number(end), grips[Number(end)][1] + (heading[0] + heading[1]) * up));
  } else if (picture.aim === "start" && start) {
    const way = along(heading, shown);
    // The move is made as if on the landscape. A basin map snaps to cells, which may be wider than the move.
    moveStart(picture.startAt([start[0] + way[0] * across, start[1] + way[1] * up], frame, "landscape"));
  } else {
    return false;
  }
  return true;
}
