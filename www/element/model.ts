import { optionName, Stage } from "../../build/wasm/descent.js";
import { withOptions } from "../core.ts";
import { DescentError, type Refusal } from "../error.ts";
import type { Report } from "../report.ts";
import type { Table } from "../table.ts";

/** Options as attributes and links hold them, under their kebab-case names. */
export type Texts = Record<string, string>;

/** The options that are reset when the loss changes, since their values only made sense for the old one. */
export const TIED_TO_THE_OBJECTIVE =
  `objective formula data points noise data-seed x y decimal loss scale theta eta batch restarts stop
  tolerance max-steps range pair compare at-step`.split(/\s+/);

/** The options that carry over to another loss. */
export function untied(texts: Texts): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => !TIED_TO_THE_OBJECTIVE.includes(name)));
}

/** Whether the options name no loss or data of their own, so that a loaded table is the data. */
export function leavesRoomForTable(texts: Texts): boolean {
  return !("data" in texts || "formula" in texts) && (texts.objective ?? "regression") === "regression";
}

/** The scene for a set of options. A refused option keeps its last good value, so there is always a picture. */
export class Model {
  report!: Report;
  /** The options that the scene was made from. */
  accepted: Texts = {};
  /** Why each option that is not in `accepted` was refused. */
  readonly refusals = new Map<string, Refusal>();
  #stage?: Stage;
  #table?: Table;

  /** The scene in the core. After `release`, it is built again when it is next needed. */
  get stage(): Stage {
    return this.#stage ?? this.#build(this.accepted, this.#table);
  }

  /** Accepts as many of the `wanted` options as it can. `table` is the data, unless an option names another loss. */
  update(wanted: Texts, table?: Table): void {
    this.refusals.clear();
    const texts = { ...wanted };
    // A refused option first goes back to its last good value, and is dropped if that fails too. So the loop ends.
    for (let refusal = this.attempt(texts, table); refusal; refusal = this.attempt(texts, table)) {
      const name = optionName(refusal.option.split(".")[0]) ?? refusal.option;
      const isFirstTime = !this.refusals.has(name);
      if (isFirstTime) this.refusals.set(name, refusal);
      if (!(name in texts)) {
        // Even the option's default was refused with the new loss, so the last good loss stays.
        if (this.attempt({ ...this.accepted, ...untied(texts) }, this.#table)) this.#build(this.accepted, this.#table);
        return;
      }
      if (isFirstTime && name in this.accepted) texts[name] = this.accepted[name];
      else delete texts[name];
    }
  }

  /** Accepts these options if all are good. Otherwise it changes nothing, and returns the refusal. */
  attempt(texts: Texts, table?: Table): Refusal | undefined {
    try {
      this.#build(texts, table);
    } catch (error) {
      if (error instanceof DescentError) return error.refusal;
      throw error;
    }
    if (table !== this.#table) this.#table?.free();
    [this.accepted, this.#table] = [texts, table];
  }

  #build(texts: Texts, table?: Table): Stage {
    const stage = withOptions({ data: leavesRoomForTable(texts) ? table : undefined, ...texts }, (options) => {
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
