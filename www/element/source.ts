import type { Demo } from "./demo.ts";

/** A table that the page's author gives an element from outside its options: by `src`, or in a child script. */
export class Source {
  /** Settles once the latest table has been read or refused. It is unset if no table was ever given. */
  arrival?: Promise<void>;
  #seen: (string | null)[] = [null, null, null];

  constructor(readonly demo: Demo) {}

  /** Starts to read the table, if `src`, `encoding` or the child script has changed. */
  follow(): Promise<void> | undefined {
    const { element } = this.demo;
    const inline = element.querySelector('script[type="text/csv" i]')?.textContent ?? null;
    const [src, encoding] = ["src", "encoding"].map((name) => element.getAttribute(name));
    const given = [src, encoding, inline];
    if (given.some((text, index) => text !== this.#seen[index])) {
      this.#seen = given;
      // If this import fails, the data panel's will fail too, and that panel shows the error.
      this.arrival = import("../data/source.ts").then(
        ({ receive }) => receive(this.demo, src, encoding, inline),
        () => {},
      );
    }
    return this.arrival;
  }
}
