import { hasLoaded, loadCore } from "../module/core.ts";
import type { Result } from "../module/types.ts";
import { Display } from "./display.ts";

/** A script that asks for the result waits this many more milliseconds for it, in case the device is busy. */
const RESULT_SLICE = 50;

// The module also loads in Node, which has no elements.
const Base = globalThis.HTMLElement ?? class {};

/** `<gradient-descent>`. Its attributes are the options, and it sends `change` when the reader alters one. */
export class GradientDescent extends Base {
  /** @internal */
  static readonly observedAttributes = ["src", "encoding"];
  /** @internal */
  readonly display = new Display(this);
  #begin?: () => void;
  #hold?: Promise<unknown>;
  readonly #started = new Promise<void>((resolve) => {
    this.#begin = resolve;
  })
    .then(loadCore)
    .then(() => this.#hold)
    .then(() => this.display.demo.source.follow())
    .then(() => this.display.start())
    .catch((error: Error) => this.display.fail(error));

  /**
   * Settles once the element has drawn, or has shown why it cannot.
   * Outside a document, it settles once `result` can be read.
   */
  get ready(): Promise<void> {
    this.#begin?.();
    return this.#started.then(() => this.display.demo.source.follow()).then(() => this.display.drawNow());
  }

  /** What `run` returns for the current options, wherever the animation stands. Undefined until that is known. */
  get result(): Result | undefined {
    if (!hasLoaded()) return undefined;
    const { work, core } = this.display.demo.sync().model;
    work?.workFor(RESULT_SLICE);
    return work?.state === "finished" ? core.result() : undefined;
  }

  /**
   * Puts off the first drawing until a page has set the options. If that fails, the element says why.
   * @internal
   */
  holdFor(setUp: Promise<unknown>): void {
    this.#hold = setUp;
    setUp.catch(() => {});
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.display.demo.source.follow();
  }

  /** @internal */
  connectedCallback(): void {
    this.#begin?.();
    this.display.resume();
  }

  /** @internal */
  disconnectedCallback(): void {
    // If the element is only being moved in the DOM, it is connected again before this microtask runs.
    queueMicrotask(() => this.isConnected || this.display.suspend());
  }
}
