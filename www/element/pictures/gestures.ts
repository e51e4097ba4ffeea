import type { Frame, Pair } from "../../module/report.ts";
import { type Drag, drag, focusOnPress } from "../drag.ts";
import { type Action, set } from "../scene/actions.ts";
import { has } from "../shown.ts";
import { gripsOf, isOnLine, slideLine, swingLine } from "./line.ts";
import type { Picture } from "./picture.ts";
import { Probe } from "./probe.ts";
import { startMover } from "./start-mover.ts";

const DEGREES_PER_PIXEL = 0.45;
/** A wheel that rests for this many milliseconds has ended its gesture. */
const WHEEL_PAUSE = 400;

/** Handles the mouse, pen and fingers on a picture. A vertical swipe and a plain wheel still scroll the page. */
export class Gestures {
  readonly #picture: Picture;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, PointerEvent>();
  /** Each ends a drag that is under way. */
  #drags: (() => void)[] = [];
  #wheelPause = 0;

  constructor(picture: Picture) {
    this.#picture = picture;
    const { node, canvas, channel } = picture;
    const probe = channel.own(Probe);
    // A finger cannot hover, so what it has tapped stays until the next press.
    canvas.addEventListener("pointermove", (event) => {
      if (event.pointerType !== "touch" && event.buttons === 0) probe.point(picture, picture.pixelOf(event));
    });
    canvas.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && probe.clear());
    node.addEventListener("focusout", () => probe.clear());
    node.addEventListener("pointerdown", (event) => this.#press(event));
    for (const type of ["pointerup", "pointercancel"] as const) {
      node.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId) && this.#endDrags());
    }
    node.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Without this, two fingers that drift upwards become a scroll.
    node.addEventListener("touchmove", (event) => this.#pointers.size > 1 && event.preventDefault(), {
      passive: false,
    });
  }

  #press(press: PointerEvent): void {
    const { node, canvas, frame, aim, channel } = this.#picture;
    const grip = (press.target as Element).closest<HTMLElement>(".marker, .handle");
    if (!frame || !(aim || press.pointerType === "touch") || press.button > 1 || !(grip || press.target === canvas))
      return;
    this.#endDrags();
    this.#pointers.set(press.pointerId, press);

    if (aim === "start" && (this.#pointers.size > 1 || press.shiftKey || press.button === 1)) {
      const move = this.#reframing(frame);
      this.#drags = [...this.#pointers.values()].map((pointer) => drag(node, pointer, channel, { move }));
      return;
    }
    if (aim !== "camera") focusOnPress(press, grip ?? node.querySelector(".marker") ?? node);
    const handlers = this.#handlers(press, frame, grip);
    const move = (event: PointerEvent): void => {
      node.classList.toggle("dragging", true);
      handlers.move(event);
    };
    // A tap on a step of a path asks about that step, and moves nothing.
    const tap = (event: PointerEvent): boolean =>
      channel.own(Probe).point(this.#picture, this.#picture.pixelOf(event))?.step !== undefined;
    this.#drags = [drag(node, press, channel, { ...handlers, move, tap, mayScroll: !grip })];
  }

  #endDrags(): void {
    for (const end of this.#drags.splice(0)) end();
    this.#picture.node.classList.remove("dragging");
  }

  #handlers(press: PointerEvent, frame: Frame, grip: HTMLElement | null): Drag {
    const picture = this.#picture;
    const { send, now } = picture.channel;
    const place = this.#placing(press, frame, grip);
    if (!picture.aim) return { move() {} };
    if (picture.aim === "start") {
      const moveStart = startMover(picture.channel);
      return { move: (event) => moveStart(picture.startAt(place(event), frame)) };
    }
    if (picture.aim === "line") return this.#movingLine(press, frame, grip);
    if (picture.aim === "rate") {
      const [low, high] = frame.spans[0];
      const rate = (event: PointerEvent): number => 10 ** Math.min(Math.max(place(event)[0], low), high);
      return { move: (event) => send(set({ eta: Number(rate(event).toPrecision(2)) })) };
    }
    const [turn, tilt] = now().report.settings.camera;
    const move = ({ clientX, clientY }: PointerEvent): void => {
      const [across, down] = [clientX - press.clientX, clientY - press.clientY];
      if (across || down) send(turnTo(turn + across * DEGREES_PER_PIXEL, tilt + down * DEGREES_PER_PIXEL));
    };
    return { move };
  }

  /**
   * The place that a pointer means. A finger keeps its offset from the centre of what it holds, so that this does not
   * jump. A mouse is precise, so it means the place right under it.
   */
  #placing(press: PointerEvent, frame: Frame, grip: HTMLElement | null): (event: PointerEvent) => Pair {
    const box = press.pointerType === "touch" ? grip?.getBoundingClientRect() : undefined;
    const [right, down] = box
      ? [box.x + box.width / 2 - press.clientX, box.y + box.height / 2 - press.clientY]
      : [0, 0];
    return ({ clientX, clientY }) => this.#picture.locate({ clientX: clientX + right, clientY: clientY + down }, frame);
  }

  /** While the line is held, step 0 is on show, so that the bold line is the one that moves. Let go, it descends. */
  #movingLine(press: PointerEvent, frame: Frame, grip: HTMLElement | null): Drag {
    const { send, now, player } = this.#picture.channel;
    const { core, report, step, steps, isPlaying } = now();
    const [start, onShow, place] = [
      report.settings.theta,
      core.pointAt(0, step).theta,
      this.#placing(press, frame, grip),
    ];
    const moveStart = startMover(this.#picture.channel);
    const held = isOnLine(frame, onShow, place(press)) ? onShow : start;
    const move = (event: PointerEvent): void => {
      const to = place(event);
      moveStart(
        grip ? swingLine(frame, gripsOf(frame, start), Number(grip.dataset.end), to[1]) : slideLine(frame, held, to),
      );
      send(set({ "at-step": 0 }));
    };
    const end = (): void => {
      // A reader who had paused the run is left to play it.
      if (step < steps && !isPlaying) return;
      player.seek(Infinity);
      if (has(report, "play")) player.playIfWelcome();
    };
    if (isPlaying) player.toggle();
    return { move, end };
  }

  /** The handler that pans with one pointer, or pans and zooms with two. */
  #reframing(frame: Frame): (event: PointerEvent) => void {
    const grip = (): { middle: Pair; spread: number } => {
      const [a, b = a] = this.#pointers.values();
      const middle = this.#picture.locate(
        { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 },
        frame,
      );
      return { middle, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
    };
    const first = grip();
    return (event) => {
      if (event === this.#pointers.get(event.pointerId)) return;
      this.#pointers.set(event.pointerId, event);
      const { middle, spread } = grip();
      this.#picture.reframe(frame, first.middle, middle, first.spread / spread);
    };
  }

  /** A pinch on a trackpad arrives as a wheel with Ctrl held. */
  #wheel(event: WheelEvent): void {
    const { frame, aim, channel } = this.#picture;
    if (!frame || aim !== "start" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const place = this.#picture.locate(event, frame);
    channel.beginGesture();
    this.#picture.reframe(frame, place, place, Math.exp(Math.min(Math.max(event.deltaY, -25), 25) / 100));
    clearTimeout(this.#wheelPause);
    this.#wheelPause = setTimeout(channel.endGesture, WHEEL_PAUSE);
  }
}

export function turnTo(turn: number, tilt: number): Action {
  return set({ camera: [Math.round(turn) % 360, Math.round(Math.min(Math.max(tilt, 5), 90))] });
}
