import type { Table } from "../module/table.ts";
import type { Demo } from "./demo.ts";
import { extras, loadExtras } from "./lazy.ts";
import { without } from "./scene/scene.ts";
import type { Shown } from "./shown.ts";

/** A table that the page's author gives an element from outside its options: by `src`, or in a child script. */
export class Source {
  /** It is unset if no table was ever given. */
  state?: Shown["source"];
  readonly #demo: Demo;
  #seen: (string | null)[] = [null, null, null];
  #arrival?: Promise<void>;
  #stop?: AbortController;
  /** Whether the code that reads tables could not be fetched, so that this one waits for it. */
  #isWaiting = false;
  /** The last table that arrived whole. */
  #table?: Table;

  constructor(demo: Demo) {
    this.#demo = demo;
  }

  /** Starts to read the table, if it has changed. The promise settles once the latest one is read or refused. */
  follow(): Promise<void> | undefined {
    const { element } = this.#demo;
    const inline = element.querySelector('script[type="text/csv" i]')?.textContent ?? null;
    const [src, encoding] = ["src", "encoding"].map((name) => element.getAttribute(name));
    const given = [src, encoding, inline];
    if (given.some((text, index) => text !== this.#seen[index]) || (this.#isWaiting && extras)) {
      this.#seen = given;
      this.#arrival = this.#receive(src, encoding, inline);
    }
    return this.#arrival;
  }

  async #receive(src: string | null, encoding: string | null, inline: string | null): Promise<void> {
    const [demo, subject] = [this.#demo, src ? "src" : "data"];
    this.#stop?.abort();
    this.#stop = new AbortController();
    const { signal } = this.#stop;
    [this.state, this.#isWaiting] = [{ subject }, false];
    await loadExtras();
    this.#isWaiting = !extras;
    try {
      const table = await extras?.receiveTable(demo.root, { src, encoding, inline }, signal);
      signal.throwIfAborted();
      const earlier = this.#table;
      this.#table = table;
      if (table) demo.amend(({ options }) => ({ options: without(options, ["data", "formula", "objective"]), table }));
      else if (earlier) demo.amend((scene) => (scene.table === earlier ? { options: scene.options } : scene));
    } catch (error) {
      // A newer source has replaced this one, so whoever is waiting should wait for that.
      if (signal.aborted) return this.#arrival;
      this.state = { subject, problem: error as Error };
    }
    demo.redraw();
  }
}
