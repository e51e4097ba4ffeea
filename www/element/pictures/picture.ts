import { render } from "lit-html";
import { Canvas, type LiveScene, type Readout } from "../../../build/wasm/descent.js";
import type { Frame, Pair } from "../../module/report.ts";
import type { PictureView } from "../../module/types.ts";
import type { Words } from "../../words/index.ts";
import { showSpans } from "../scene/actions.ts";
import { type Channel, has, type Shown } from "../shown.ts";
import { grain, pixel, within } from "./frame.ts";
import { Gestures } from "./gestures.ts";
import { onKey } from "./keys.ts";
import { gripsOf } from "./line.ts";
import { framingButtons, handles, marker, scaleSwitch } from "./overlays.ts";

/** Browsers refuse canvases that are much larger. */
const MOST_PIXELS = 12e6;
const USUAL_FONT_SIZE = 15;
/** The views in which a point has a θ and a J to read out. */
const READABLE: PictureView[] = ["landscape", "basins", "fit", "loss"];

type Pointer = Pick<MouseEvent, "clientX" | "clientY">;

/** What the reader can set by pointing at a picture. */
type Aim = "start" | "line" | "rate" | "camera";

/** One view: its canvas, and the markers and buttons that lie over it. */
export class Picture {
  readonly node = document.createElement("div");
  readonly canvas = document.createElement("canvas");
  /** The plotted area and its axes' ranges, as of the last drawing. */
  frame?: Frame;
  aim?: Aim;
  /** More to lay over the canvas, such as the tools that edit points. */
  overlay?: (frame: Frame) => unknown;
  #core!: LiveScene;
  #size?: ReturnType<typeof measure>;
  readonly #overlay = document.createElement("div");
  readonly #spoken = document.createElement("div");
  readonly #painter = new Canvas(this.canvas);

  constructor(
    readonly view: PictureView,
    readonly channel: Channel,
  ) {
    this.node.className = `picture ${view}`;
    this.node.part.add("picture");
    // A click on a picture gives it the focus, so that a paste or an Undo can follow.
    this.node.tabIndex = -1;
    this.canvas.setAttribute("role", "img");
    this.#spoken.className = "unseen";
    this.#spoken.setAttribute("aria-live", "polite");
    this.node.append(this.canvas, this.#overlay, this.#spoken);
    this.node.addEventListener("keydown", (event) => onKey(this, event));
    new Gestures(this);
  }

  describe(words: Words, verdict: string): void {
    const subject = this.view === "landscape" && !verdict ? words.element.bareLandscape : words.descriptions[this.view];
    this.canvas.setAttribute("aria-label", `${subject} ${verdict}`);
  }

  /** Draws the canvas and moves the markers. With `hasWords`, it also updates the text over the canvas. */
  draw(shown: Shown, hasWords = true): void {
    const { canvas, node } = this;
    if (!node.isConnected) return;
    // Measuring makes the browser lay out the page once more, and a picture keeps its size while it is dragged.
    if (!shown.isInGesture || !this.#size) this.#size = measure(canvas);
    const { width, height, ratio, zoom } = this.#size;
    const drawn = this.#painter.draw(shown.core, this.view, shown.step, width / zoom, height / zoom, ratio * zoom);
    const frame = drawn && { ...drawn, area: drawn.area.map((edge) => edge * zoom) as Frame["area"] };
    [this.frame, this.aim, this.#core] = [frame, frame && this.#aimOf(frame, shown), shown.core];
    render(frame && this.overlay?.(frame), this.#overlay);
    if (hasWords) this.#writeOverCanvas(shown);
    if (!frame) return;
    // If the start is outside the frame, its marker stays at the edge, so that it can be dragged back in.
    const places = frame.start ? [within(frame, frame.start)] : gripsOf(frame, shown.report.settings.theta);
    node.querySelectorAll<HTMLElement>(".marker, .handle").forEach(({ style }, index) => {
      const [x, y] = pixel(frame, places[index]);
      style.transform = `translate(${x}px,${y}px)`;
    });
  }

  #writeOverCanvas(shown: Shown): void {
    const { frame, aim, node } = this;
    node.classList.toggle("pointable", Boolean(aim) && aim !== "camera");
    // A figure with no controls is a still picture, which Tab passes by.
    const isStill = shown.report.settings.controls?.includes("none");
    this.canvas.tabIndex = aim === "camera" || (!isStill && READABLE.includes(this.view)) ? 0 : -1;
    const grips = aim === "start" ? marker : aim === "line" ? handles : undefined;
    render(frame && [grips?.(frame, shown), framingButtons(this, frame, shown), scaleSwitch(this, shown)], node);
  }

  #aimOf({ start, showsLines }: Frame, { report }: Shown): Aim | undefined {
    if (this.view === "surface") return "camera";
    if (this.view === "sweep") return has(report, "eta") ? "rate" : undefined;
    if (has(report, "theta")) return start ? "start" : showsLines ? "line" : undefined;
  }

  /** The pixel of the canvas that a pointer is over. */
  pixelOf({ clientX, clientY }: Pointer): Pair {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    return [
      ((clientX - box.left) / box.width) * canvas.clientWidth,
      ((clientY - box.top) / box.height) * canvas.clientHeight,
    ];
  }

  /** The place in the view's own coordinates that a pointer is over. It may lie outside the frame. */
  locate(pointer: Pointer, { area: [left, top, right, bottom], spans: [xs, ys] }: Frame): Pair {
    const [x, y] = this.pixelOf(pointer);
    return [
      xs[0] + ((x - left) / (right - left)) * (xs[1] - xs[0]),
      ys[0] + ((bottom - y) / (bottom - top)) * (ys[1] - ys[0]),
    ];
  }

  /** The θ of a place, or of the nearest one that the frame allows. */
  startAt(place: Pair, frame: Frame, view = this.view): Float64Array {
    return this.#core.startAt(view, ...within(frame, place), ...grain(frame));
  }

  readAt({ core, step }: Shown, [x, y]: Pair): Readout | undefined {
    const zoom = this.#size?.zoom ?? 1;
    return this.#painter.readAt(core, step, x / zoom, y / zoom);
  }

  /** Has a screen reader speak a readout. */
  speak(readout?: Readout): void {
    this.#spoken.textContent = readout?.lines.join(", ") ?? "";
  }

  /** Pans so that the point `anchor` moves to where `target` is now, and multiplies both ranges by `factor`. */
  reframe({ spans }: Frame, anchor: Pair, target: Pair, factor: number): void {
    const moved = spans.map((span, axis) => span.map((end) => anchor[axis] + (end - target[axis]) * factor) as Pair);
    // A curve takes only the x range, and fits its y axis to it.
    this.channel.send((scene, report) => showSpans(moved.slice(0, report.symbols.length))(scene, report));
  }

  /** Multiplies both ranges by `factor`, around the middle. A factor above 1 zooms out. */
  zoom(factor: number): void {
    const middle = this.frame?.spans.map(([low, high]) => (low + high) / 2) as Pair;
    if (this.frame) this.reframe(this.frame, middle, middle, factor);
  }

  /** Moves the frame by a share of its size along each axis. */
  pan(shares: Pair): void {
    const move = this.frame?.spans.map(([low, high], axis) => shares[axis] * (high - low)) as Pair;
    if (this.frame) this.reframe(this.frame, move, [0, 0], 1);
  }

  release(): void {
    this.#painter.free();
  }
}

/** A canvas's size in CSS pixels, the device pixels to each of those, and how much larger than usual its text is. */
function measure(canvas: HTMLCanvasElement): Record<"width" | "height" | "ratio" | "zoom", number> {
  const box = canvas.getBoundingClientRect();
  // Under a CSS transform, the canvas covers more or fewer of the screen's pixels than its layout says.
  const scale = Math.round((20 * box.width) / canvas.clientWidth) / 20 || 1;
  // The client size is rounded, and a bitmap that is a pixel off gets blurred.
  const isUnscaled = Math.abs(box.width - canvas.clientWidth) + Math.abs(box.height - canvas.clientHeight) <= 1;
  const [width, height] = isUnscaled ? [box.width, box.height] : [canvas.clientWidth, canvas.clientHeight];
  const ratio = Math.min(devicePixelRatio * scale, Math.sqrt(MOST_PIXELS / (width * height)));
  // Labels and lines grow with the text, so that they can be read on a projector.
  const zoom = Math.max(Number.parseFloat(getComputedStyle(canvas).fontSize) / USUAL_FONT_SIZE || 1, 1);
  return { width, height, ratio, zoom };
}
