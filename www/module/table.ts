import type { Table as CoreTable } from "../../build/wasm/descent.js";

/** A table that has been read. The `data` option takes it, any number of times. */
export class Table {
  /**
   * What it was read from, for links and exports.
   * @internal
   */
  readonly text: string;
  #core?: CoreTable;

  /** @internal */
  constructor(core: CoreTable, text: string) {
    this.#core = core;
    this.text = text;
  }

  /** @internal */
  get core(): CoreTable {
    if (!this.#core) throw new Error("data: This table has been freed. Load it again.");
    return this.#core;
  }

  /** Gives its memory back now, and not when it is collected. It cannot be used afterwards. */
  free(): void {
    this.#core?.free();
    this.#core = undefined;
  }
}
