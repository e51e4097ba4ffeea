import { optionName } from "../../build/wasm/descent.js";
import type { Report } from "../module/report.ts";
import type { Table } from "../module/table.ts";
import type { Control, PictureView } from "../module/types.ts";
import { english, type Words } from "../words/index.ts";
import { Model, type Texts, TIED_TO_THE_OBJECTIVE, untied } from "./model.ts";
import type { Picture } from "./pictures/picture.ts";
import { Player } from "./player.ts";
import { Source } from "./source.ts";

/** New values for options. `undefined` puts one back to its default. */
export type Changes = Record<string, string | number | readonly (string | number)[] | undefined>;

const DEFAULT_CONTROLS = ["theta", "eta", "play"];

/**
 * One element's state, and all that its controls may do to it. The attributes hold the options, so the controls
 * change a scene just as a script does: by setting attributes.
 */
export class Demo {
  readonly model = new Model(() => this.redraw());
  readonly player = new Player(this);
  readonly source = new Source(this);
  readonly pictures = new Map<PictureView, Picture>();
  words = english;
  /** A table loaded from a file or `src`. A `data` attribute overrides it. `Model` frees it once it is replaced. */
  table?: Table;
  /** Why the table in the page's link could not be read. It is shown until the reader changes the scene. */
  notice?: keyof Words["linkFaults"];
  /** Whether the reader has changed anything yet. */
  isTouched = false;
  /** The field whose text is being typed, and must not be rewritten. */
  typing?: string;
  /** The options whose refusal some field has shown in this drawing. */
  readonly explained = new Set<string>();
  #seen?: { texts: Texts; table?: Table };

  constructor(
    readonly element: HTMLElement,
    readonly root: ShadowRoot,
    /** Asks for a redraw in the next frame. */
    readonly redraw: () => void,
  ) {}

  get report(): Report {
    return this.model.report;
  }

  /** The length of the longest run. */
  get steps(): number {
    return Math.max(...this.report.runs.map(({ steps }) => steps));
  }

  /** The step shown. */
  get step(): number {
    return Math.min(this.report.atStep ?? Infinity, this.steps);
  }

  /** The options in the attributes, including any that were refused. */
  get texts(): Texts {
    const named = Array.from(this.element.attributes, ({ name, value }) => [optionName(name), value]);
    return Object.fromEntries(named.filter(([name]) => name));
  }

  /** Whether to show the run's verdict and controls. A bare scatter plot has no run to describe. */
  get tellsOfRun(): boolean {
    const { showsRuns, views, settings } = this.report;
    const { controls = ["none"] } = settings;
    return showsRuns && !(views.join() === "data" && controls.includes("none"));
  }

  has(control: Control | "all"): boolean {
    const controls: readonly string[] = this.report.settings.controls ?? DEFAULT_CONTROLS;
    return controls.includes(control) || controls.includes("all");
  }

  /** Brings the scene up to date with the attributes. */
  sync(): void {
    this.source.follow();
    const [texts, seen] = [this.texts, this.#seen];
    const names = Object.keys({ ...texts, ...seen?.texts });
    const isSame = seen && seen.table === this.table && names.every((name) => texts[name] === seen.texts[name]);
    if (isSame && this.model.work) return;
    this.model.update(texts, this.table);
    this.#seen = { texts, table: this.table };
  }

  /** Works out the scene afresh in the next frame, although no attribute has changed. */
  resync(): void {
    this.#seen = undefined;
    this.redraw();
  }

  /** Writes options into the attributes. Returns the names of those that changed. */
  set(changes: Changes): string[] {
    const { element } = this;
    const differs = ([name, value]: [string, Changes[string]]): boolean =>
      element.getAttribute(name) !== (value?.toString() ?? null);
    const fresh = Object.entries(changes).filter(differs);
    for (const [name, value] of fresh) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value.toString());
    }
    return fresh.map(([name]) => name);
  }

  /** Sets options on the reader's behalf, and sends the page a `change` event. */
  change(changes: Changes): void {
    const { element } = this;
    const names = this.set({ ...this.#held(changes), ...changes });
    if (names.length === 0) return;
    this.isTouched = true;
    this.notice = undefined;
    const detail = Object.fromEntries(names.map((name) => [name, element.getAttribute(name)]));
    element.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
  }

  /** On a tuned formula, the default start and rate depend on each other. Changing one must not make the other jump. */
  #held(changes: Changes): Changes {
    const { isTuned, settings } = this.report;
    const hold = (name: "theta" | "eta", other: string): Changes | false =>
      isTuned &&
      changes[other] !== undefined &&
      !("formula" in changes) &&
      !this.element.hasAttribute(name) && { [name]: settings[name] };
    return { ...hold("eta", "theta"), ...hold("theta", "eta") };
  }

  /** Switches to another loss and, unless that is refused, resets the options that were tied to the old one. */
  changeObjective(given: Texts, table?: Table): void {
    const hadData = !!this.report.regression;
    const refusal = this.model.attempt({ ...untied(this.model.accepted), ...given }, table);
    if (!refusal) [this.table, this.player.isPlaying] = [table, false];
    // On a switch from a formula to data, the views are reset too, so that the fit is shown.
    const bringsData = this.has("all") && (table || "data" in given) && !hadData;
    const dropped = refusal ? [] : [...TIED_TO_THE_OBJECTIVE, ...(bringsData ? ["views"] : [])];
    this.resync();
    this.change({ ...Object.fromEntries(dropped.map((name) => [name, undefined])), ...given });
  }
}
