import { optionName, Stage } from "../../build/wasm/descent.js";
import { withOptions } from "../core.ts";
import { DescentError, type Refusal } from "../error.ts";
import type { Report } from "../report.ts";
import type { Table } from "../table.ts";

/** Options as attributes and links hold them, under their kebab-case names. */
export type Texts = Record<string, string>;

/** The scene for a set of options. A bad option gives way to its last good value, so there is always a picture. */
export class Model {
  report!: Report;
  /** The options that the scene was made from. */
  accepted: Texts = {};
  /** What is wrong with each of the others. */
  readonly refusals = new Map<string, Refusal>();
  #stage?: Stage;
  #table?: Table;

  /** Made afresh after `release`. */
  get stage(): Stage {
    return this.#stage ?? this.#build(this.accepted, this.#table);
  }

  /** `table` is the data where no option names another objective. */
  update(wanted: Texts, table?: Table): void {
    this.refusals.clear();
    let [texts, data] = [{ ...wanted }, table];
    for (let refusal = this.attempt(texts, data); refusal; refusal = this.attempt(texts, data)) {
      const name = optionName(refusal.option.split(".")[0]) ?? refusal.option;
      const isFirstTime = !this.refusals.has(name);
      if (isFirstTime) this.refusals.set(name, refusal);
      if (!(name in texts)) {
        // A default does not suit the other options, so all of them give way.
        [texts, data] = [{ ...this.accepted }, this.#table];
      } else if (isFirstTime && name in this.accepted) {
        texts[name] = this.accepted[name];
      } else {
        delete texts[name];
      }
    }
  }

  /** Takes on these options if all are good. Otherwise nothing changes, and it says why. */
  attempt(texts: Texts, table?: Table): Refusal | undefined {
    try {
      this.#build(texts, table);
    } catch (error) {
      if (error instanceof DescentError) return error.refusal;
      throw error;
    }
    [this.accepted, this.#table] = [texts, table];
  }

  #build(texts: Texts, table?: Table): Stage {
    const namesAnother = "formula" in texts || (texts.objective ?? "regression") !== "regression";
    const stage = withOptions({ data: namesAnother ? undefined : table, ...texts }, (options) => {
      this.#stage?.update(options);
      return this.#stage ?? new Stage(options);
    });
    this.report = stage.report();
    this.#stage = stage;
    return stage;
  }

  release(): void {
    this.#stage?.free();
    this.#stage = undefined;
  }
}
