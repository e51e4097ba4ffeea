import type { Frame, Pair } from "../../module/report.ts";
import type { Picture } from "./picture.ts";

/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;
const DEGREES_PER_PIXEL = 0.45;

/** Handles the mouse, pen and fingers on a picture. A vertical swipe and a plain wheel still scroll the page. */
export class Gestures {
  readonly #picture: Picture;
  /** Where each pointer that is down was last seen. */
  readonly #pointers = new Map<number, PointerEvent>();
  #onMove?: (event: PointerEvent) => void;
  #onTap?: (event: PointerEvent) => void;

  constructor(picture: Picture) {
    this.#picture = picture;
    const { node } = picture;
    node.addEventListener("pointerdown", (event) => this.#press(event));
    node.addEventListener("pointermove", (event) => {
      if (!this.#pointers.has(event.pointerId)) return;
      this.#pointers.set(event.pointerId, event);
      this.#onMove?.(event);
    });
    node.addEventListener("pointerup", (event) => this.#release(event, this.#onTap));
    node.addEventListener("pointercancel", (event) => this.#release(event));
    node.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Without this, two fingers that drift upwards become a scroll.
    node.addEventListener("touchmove", (event) => this.#pointers.size > 1 && event.preventDefault(), {
      passive: false,
    });
  }

  #press(event: PointerEvent): void {
    const { node, canvas, frame, view, demo, takesStarts } = this.#picture;
    const isOnMarker = (event.target as Element).closest(".marker") !== null;
    if (!frame || event.button > 1 || !(isOnMarker || event.target === canvas)) return;
    const point = this.#pointing(frame);
    if (!point && view !== "surface") return;
    this.#pointers.set(event.pointerId, event);
    node.setPointerCapture(event.pointerId);
    [this.#onMove, this.#onTap] = [undefined, undefined];

    if (!point) {
      const [turn, tilt] = demo.report.settings.camera;
      this.#onMove = ({ clientX, clientY }) =>
        turnTo(
          this.#picture,
          turn + (clientX - event.clientX) * DEGREES_PER_PIXEL,
          tilt + (clientY - event.clientY) * DEGREES_PER_PIXEL,
        );
    } else if (takesStarts && (this.#pointers.size > 1 || event.shiftKey || event.button === 1)) {
      this.#onMove = this.#reframing(frame);
    } else if (event.pointerType === "touch" && !isOnMarker) {
      this.#onTap = (end) =>
        Math.hypot(end.clientX - event.clientX, end.clientY - event.clientY) < TAP_SLOP && point(end);
      // A finger that first moves sideways is dragging. One that moves up or down is left to scroll the page.
      this.#onMove = (move) => {
        if (Math.abs(move.clientX - event.clientX) < Math.max(Math.abs(move.clientY - event.clientY), TAP_SLOP)) return;
        this.#onMove = point;
        point(move);
      };
    } else {
      node.classList.add("dragging");
      // Keeps the browser from selecting text, and from taking the focus back off the marker.
      event.preventDefault();
      // The focus moves first, because a field commits its text on losing the focus, which would undo the click.
      node.querySelector<HTMLElement>(".marker")?.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
      this.#onMove = isOnMarker ? this.#carrying(event, frame) : point;
      if (!isOnMarker) point(event);
    }
  }

  #release(event: PointerEvent, onTap?: (event: PointerEvent) => void): void {
    if (!this.#pointers.delete(event.pointerId)) return;
    [this.#onMove, this.#onTap] = [undefined, undefined];
    this.#picture.node.classList.remove("dragging");
    onTap?.(event);
  }

  /** The handler for a click or drag in this view, which sets the start or the rate. Some views have none. */
  #pointing(frame: Frame): ((event: PointerEvent) => void) | undefined {
    const picture = this.#picture;
    if (picture.takesStarts) return (event) => picture.placeStart(picture.locate(event, frame), frame);
    if (picture.view !== "sweep" || !picture.demo.has("eta")) return undefined;
    const [low, high] = frame.spans[0];
    return (event) => {
      const exponent = Math.min(Math.max(picture.locate(event, frame)[0], low), high);
      picture.demo.change({ eta: Number((10 ** exponent).toPrecision(2)) });
    };
  }

  /**
   * The handler that drags the marker. A finger keeps its offset from the marker's centre, so that the marker does not
   * jump. A mouse is precise, so the start goes right under it.
   */
  #carrying(grab: PointerEvent, frame: Frame): (event: PointerEvent) => void {
    const picture = this.#picture;
    const box = ((grab.target as Element).closest(".marker") as Element).getBoundingClientRect();
    const isTouch = grab.pointerType === "touch";
    const [right, down] = isTouch
      ? [box.x + box.width / 2 - grab.clientX, box.y + box.height / 2 - grab.clientY]
      : [0, 0];
    const carry = ({ clientX, clientY }: PointerEvent): void =>
      picture.placeStart(picture.locate({ clientX: clientX + right, clientY: clientY + down }, frame), frame);
    if (!isTouch) carry(grab);
    return carry;
  }

  /** The handler that pans with one pointer, or pans and zooms with two. */
  #reframing(frame: Frame): () => void {
    const grip = (): { middle: Pair; spread: number } => {
      const [a, b = a] = this.#pointers.values();
      const middle = this.#picture.locate(
        { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 },
        frame,
      );
      return { middle, spread: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
    };
    const first = grip();
    return () => {
      const { middle, spread } = grip();
      this.#picture.reframe(frame, first.middle, middle, first.spread / spread);
    };
  }

  /** A pinch on a trackpad arrives as a wheel with Ctrl held. */
  #wheel(event: WheelEvent): void {
    const { frame, takesStarts } = this.#picture;
    if (!frame || !takesStarts || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const place = this.#picture.locate(event, frame);
    this.#picture.reframe(frame, place, place, Math.exp(Math.min(Math.max(event.deltaY, -25), 25) / 100));
  }
}

export function turnTo({ demo }: Picture, turn: number, tilt: number): void {
  demo.change({ camera: [Math.round(turn) % 360, Math.round(Math.min(Math.max(tilt, 5), 90))] });
}
