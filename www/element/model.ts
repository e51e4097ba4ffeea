import { LiveScene, type NextScene, optionName } from "../../build/wasm/descent.js";
import { withOptions } from "../module/core.ts";
import { DescentError, type Refusal } from "../module/error.ts";
import { type Report, reportOf } from "../module/report.ts";
import type { Table } from "../module/table.ts";
import { type Steps, stepsOf, Work } from "../module/work.ts";
import type { FixSearch } from "./controls/fix.ts";

/** Options as attributes and links hold them, under their kebab-case names. */
export type Texts = Record<string, string>;

/** The options that are reset when the loss changes, since their values only made sense for the old one. */
export const TIED_TO_THE_OBJECTIVE =
  `objective formula data points noise data-seed x y decimal model loss scale theta eta batch restarts stop
  tolerance max-steps range pair compare at-step`.split(/\s+/);

/** The options that carry over to another loss. */
export function untied(texts: Texts): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => !TIED_TO_THE_OBJECTIVE.includes(name)));
}

/** Whether the options name no loss or data of their own, so that a loaded table is the data. */
export function leavesRoomForTable(texts: Texts): boolean {
  return !("data" in texts || "formula" in texts) && (texts.objective ?? "regression") === "regression";
}

/** A new scene is worked on at once for this many milliseconds, which is enough for any of ordinary size. */
const FIRST_SLICE = 50;
/** Bad options are refused before any long work, so a trial of some options can be shorter. */
const TRIAL_SLICE = 25;

/** The scene for a set of options. A refused option keeps its last good value, so there is always a picture. */
export class Model {
  /** The options that the scene was made from. */
  accepted: Texts = {};
  /** Why each option that is not in `accepted` was refused. */
  readonly refusals = new Map<string, Refusal>();
  /** The work on the scene that was last asked for. */
  work?: Work;
  /** Work that starts from the scene on show. It is cancelled when the runs change. */
  fixSearch?: FixSearch;
  race?: Work;
  /** Whether no options have been accepted yet, so that `scene` is only a placeholder. */
  isBlank = true;
  #scene?: LiveScene;
  #report?: Report;
  #table?: Table;

  /** `onChange` is called as long work goes on, and when it ends. `scene` lends the runs that it has worked out. */
  constructor(
    readonly onChange?: () => void,
    scene?: LiveScene,
  ) {
    this.#scene = scene;
  }

  /** The scene in the core. */
  get scene(): LiveScene {
    this.#scene ??= new LiveScene();
    return this.#scene;
  }

  get report(): Report {
    this.#report ??= reportOf(this.scene);
    return this.#report;
  }

  /** Whether the scene is the one that was last asked for. */
  get isCurrent(): boolean {
    return this.work?.state === "finished";
  }

  /** Accepts as many of the `wanted` options as it can. `table` is the data, unless an option names another loss. */
  update(wanted: Texts, table?: Table): void {
    this.work?.cancel();
    this.work = new Work(this.#acceptMost(wanted, table), { firstSlice: FIRST_SLICE, onChange: this.onChange });
  }

  /**
   * Returns the refusal if these options are bad, and changes nothing. If they are good and their scene is quick to work
   * out, it accepts them. A slower scene is left for `update`.
   */
  attempt(texts: Texts, table?: Table): Refusal | undefined {
    let refusal: Refusal | undefined;
    function* keepRefusal(steps: Steps<Refusal | undefined>): Steps {
      refusal = yield* steps;
    }
    new Work(keepRefusal(this.#acceptAll(texts, table)), { firstSlice: TRIAL_SLICE }).cancel();
    return refusal;
  }

  /** Gives the scene's memory back. It is blank until the next `update`. */
  release(): void {
    this.work?.cancel();
    this.#cancelSideWork();
    this.#scene?.free();
    [this.#scene, this.#report, this.work, this.isBlank] = [undefined, undefined, undefined, true];
  }

  *#acceptMost(wanted: Texts, table?: Table): Steps {
    this.refusals.clear();
    const texts = { ...wanted };
    // A refused option first goes back to its last good value, and is dropped if that fails too. So the loop ends.
    for (let refusal = yield* this.#acceptAll(texts, table); refusal; refusal = yield* this.#acceptAll(texts, table)) {
      const name = optionName(refusal.option.split(".")[0]) ?? refusal.option;
      const isFirstTime = !this.refusals.has(name);
      if (isFirstTime) this.refusals.set(name, refusal);
      if (!(name in texts)) {
        // Even the option's default was refused with the new loss, so the last good loss stays.
        const isRefused = yield* this.#acceptAll({ ...this.accepted, ...untied(texts) }, this.#table);
        if (isRefused) yield* this.#acceptAll(this.accepted, this.#table);
        return;
      }
      if (isFirstTime && name in this.accepted) texts[name] = this.accepted[name];
      else delete texts[name];
    }
  }

  /** Shows the scene for these options, or else returns their refusal. */
  *#acceptAll(texts: Texts, table?: Table): Steps<Refusal | undefined> {
    try {
      const given = { data: leavesRoomForTable(texts) ? table : undefined, ...texts };
      const next = yield* stepsOf<NextScene>(withOptions(given, (options) => this.scene.prepare(options)));
      this.scene.show(next);
    } catch (error) {
      if (error instanceof DescentError) return error.refusal;
      throw error;
    }
    const names = Object.keys({ ...texts, ...this.accepted }).filter((name) => name !== "at-step");
    if (table !== this.#table || names.some((name) => texts[name] !== this.accepted[name])) this.#cancelSideWork();
    if (table !== this.#table) this.#table?.free();
    [this.accepted, this.#table, this.#report, this.isBlank] = [texts, table, undefined, false];
  }

  #cancelSideWork(): void {
    this.fixSearch?.work.cancel();
    this.race?.cancel();
    this.fixSearch = this.race = undefined;
  }
}
