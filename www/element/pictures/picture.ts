import { html, render } from "lit-html";
import { Canvas } from "../../../build/wasm/descent.js";
import { vector } from "../../module/format.ts";
import type { Frame, Pair } from "../../module/report.ts";
import { symbol } from "../../module/sentences.ts";
import type { PictureView } from "../../module/types.ts";
import type { Demo } from "../demo.ts";
import { pixel, within } from "./frame.ts";
import { Gestures } from "./gestures.ts";
import { onKey } from "./keys.ts";

/** Browsers refuse canvases that are much larger. */
const MOST_PIXELS = 12e6;
const USUAL_FONT_SIZE = 15;

/** One view: its canvas, and the marker and buttons that lie over it. */
export class Picture {
  readonly node = document.createElement("div");
  readonly canvas = document.createElement("canvas");
  /** The plotted area and its axes' ranges, as of the last drawing. */
  frame?: Frame;
  readonly #painter = new Canvas(this.canvas);

  constructor(
    readonly demo: Demo,
    readonly view: PictureView,
  ) {
    this.node.className = `picture ${view}`;
    this.node.part.add("picture");
    this.canvas.setAttribute("role", "img");
    this.node.append(this.canvas);
    this.node.addEventListener("keydown", (event) => onKey(this, event));
    if (view === "surface") this.canvas.tabIndex = 0;
    new Gestures(this);
  }

  /** Whether the reader can place the start here. */
  get takesStarts(): boolean {
    return this.frame?.start !== undefined && this.demo.has("theta");
  }

  describe(verdict: string): HTMLElement {
    const { words } = this.demo;
    const subject = this.view === "landscape" && !verdict ? words.element.bareLandscape : words.descriptions[this.view];
    this.canvas.setAttribute("aria-label", `${subject} ${verdict}`);
    return this.node;
  }

  /** Draws the canvas and moves the marker to the start. With `hasWords`, it also updates the text over the canvas. */
  draw(hasWords = true): void {
    const { demo, canvas, node } = this;
    const box = canvas.getBoundingClientRect();
    // Under a CSS transform, the canvas covers more or fewer of the screen's pixels than its layout says.
    const scale = Math.round((20 * box.width) / canvas.clientWidth) / 20 || 1;
    // The client size is rounded, and a bitmap that is a pixel off gets blurred.
    const isUnscaled = Math.abs(box.width - canvas.clientWidth) + Math.abs(box.height - canvas.clientHeight) <= 1;
    const [width, height] = isUnscaled ? [box.width, box.height] : [canvas.clientWidth, canvas.clientHeight];
    const ratio = Math.min(devicePixelRatio * scale, Math.sqrt(MOST_PIXELS / (width * height)));
    // Labels and lines grow with the text, so that they can be read on a projector.
    const zoom = Math.max(Number.parseFloat(getComputedStyle(node).fontSize) / USUAL_FONT_SIZE || 1, 1);
    this.frame = this.#painter.draw(demo.model.scene, this.view, demo.step, width / zoom, height / zoom, ratio * zoom);
    if (this.frame) this.frame.area = this.frame.area.map((edge) => edge * zoom) as Frame["area"];
    if (hasWords) {
      node.classList.toggle("pointable", this.takesStarts || (this.view === "sweep" && demo.has("eta")));
      render([this.#marker(), this.#framing()], node);
    }
    const marker = node.querySelector<HTMLElement>(".marker");
    if (marker && this.frame?.start) {
      // If the start is outside the frame, its marker stays at the edge, so that it can be dragged back in.
      const [x, y] = pixel(this.frame, within(this.frame, this.frame.start));
      marker.style.transform = `translate(${x}px,${y}px)`;
    }
  }

  /** The place in the view's own coordinates that a pointer is over. It may lie outside the frame. */
  locate({ clientX, clientY }: { clientX: number; clientY: number }, frame: Frame): Pair {
    const { canvas } = this;
    const [box, [left, top, right, bottom], [xs, ys]] = [canvas.getBoundingClientRect(), frame.area, frame.spans];
    const x = ((clientX - box.left) / box.width) * canvas.clientWidth;
    const y = ((clientY - box.top) / box.height) * canvas.clientHeight;
    return [
      xs[0] + ((x - left) / (right - left)) * (xs[1] - xs[0]),
      ys[0] + ((bottom - y) / (bottom - top)) * (ys[1] - ys[0]),
    ];
  }

  /** Moves the start to a place, or as near to it as the frame allows. */
  placeStart(place: Pair, frame: Frame, view = this.view): void {
    const [[left, top, right, bottom], spans, [x, y]] = [frame.area, frame.spans, within(frame, place)];
    const [across, up] = [(spans[0][1] - spans[0][0]) / (right - left), (spans[1][1] - spans[1][0]) / (bottom - top)];
    // With range="fit", the axes would follow the run and slide away under the pointer, so they are fixed first.
    if (this.demo.model.accepted.range === "fit") this.show(spans, true);
    this.demo.change({ theta: [...this.demo.model.scene.startAt(view, x, y, across, up)] });
  }

  /** Sets the axes' ranges. A curve takes only the x range and fits its y axis to it, unless `keepsHeight` is set. */
  show(spans: Pair[], keepsHeight = false): void {
    const shown = this.demo.report.symbols.length > 1 || keepsHeight ? spans : [spans[0]];
    const digits = ([low, high]: Pair): number => Math.log10(Math.max(-low, high) / (high - low)) + 5;
    if (!shown.every((span) => digits(span) < 14 && span[1] - span[0] < 1e300)) return;
    this.demo.change({ range: shown.flatMap((span) => span.map((end) => Number(end.toPrecision(digits(span))))) });
  }

  /** Pans so that the point `anchor` moves to where `target` is now, and multiplies both ranges by `factor`. */
  reframe({ spans }: Frame, anchor: Pair, target: Pair, factor: number): void {
    this.show(spans.map((span, axis) => span.map((end) => anchor[axis] + (end - target[axis]) * factor) as Pair));
  }

  /** Multiplies both ranges by `factor`, around the middle. A factor above 1 zooms out. */
  zoom(factor: number): void {
    const middle = this.frame?.spans.map(([low, high]) => (low + high) / 2) as Pair;
    if (this.frame) this.reframe(this.frame, middle, middle, factor);
  }

  #marker(): unknown {
    const { demo, frame } = this;
    if (!frame?.start || !this.takesStarts) return undefined;
    const [[left, top, right], spans, start] = [frame.area, frame.spans, frame.start];
    const [x, y] = pixel(frame, within(frame, start));
    const across = (x - left) / (right - left);
    const value = `${symbol(demo.report)} = ${vector(demo.report.settings.theta, 4)}`;
    return html`<div class="marker" role="slider" tabindex="0" aria-label=${demo.words.element.marker} aria-valuetext=${value}
      aria-valuemin=${spans[0][0]} aria-valuemax=${spans[0][1]} aria-valuenow=${start[0]}
      .style=${`--x:${across};--side:${across < 0.5 ? 1 : -1}`}
      ?data-high=${y - top < 30}><span class="value">${value}</span>
      ${demo.isTouched ? undefined : html`<span class="hint" part="hint">${demo.words.element.dragMe}</span>`}</div>`;
  }

  #framing(): unknown {
    const { demo, frame } = this;
    if (!frame?.start || demo.report.settings.controls?.includes("none")) return undefined;
    const { range } = demo.model.accepted;
    const button = (label: string, to?: string): unknown =>
      html`<button @click=${() => demo.change({ range: to })}>${label}</button>`;
    const [[xLow, xHigh], [yLow, yHigh]] = frame.spans;
    const holdsRuns = range === "fit" || demo.model.scene.liesWithin(xLow, xHigh, yLow, yHigh);
    // Until the reader has changed something, any range is the author's choice, so there is no button to reset it.
    return html`<div class="framing">${holdsRuns ? undefined : button(demo.words.element.fitView, "fit")}
      ${range && (demo.isTouched || demo.has("all")) ? button(demo.words.element.resetView) : undefined}</div>`;
  }

  release(): void {
    this.#painter.free();
  }
}
