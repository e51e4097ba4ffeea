import { optionName } from "../../build/wasm/descent.js";
import type { Report } from "../report.ts";
import type { Table } from "../table.ts";
import type { Control, PictureView } from "../types.ts";
import { type Lang, type Phrase, say } from "../words/say.ts";
import { Model, type Texts } from "./model.ts";
import type { Picture } from "./picture.ts";
import { Player } from "./player.ts";

/** New values for options. `undefined` puts one back to its default. */
export type Changes = Record<string, string | number | readonly (string | number)[] | undefined>;

const DEFAULT_CONTROLS = ["theta", "eta", "play"];

/** The options that mean nothing, or something else, once the loss is another. */
const TIED_TO_THE_OBJECTIVE =
  `objective formula data points noise data-seed x y loss scale theta eta batch restarts stop
  tolerance max-steps range pair compare at-step`.split(/\s+/);

/**
 * One element's state, and all that its controls may do to it. The attributes hold the options, so a reader's change
 * and a script's take the same way in.
 */
export class Demo {
  readonly model = new Model();
  readonly player = new Player(this);
  readonly pictures = new Map<PictureView, Picture>();
  lang: Lang = "en";
  /** Data that is too large for an attribute. */
  table?: Table;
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

  /** The options in the attributes, good or bad. */
  get texts(): Texts {
    const named = Array.from(this.element.attributes, ({ name, value }) => [optionName(name), value]);
    return Object.fromEntries(named.filter(([name]) => name));
  }

  has(control: Control | "all"): boolean {
    const controls: readonly string[] = this.report.controls ?? DEFAULT_CONTROLS;
    return controls.includes(control) || controls.includes("all");
  }

  say(phrase: Phrase, ...blanks: (string | number)[]): string {
    return say(this.lang, phrase, ...blanks);
  }

  /** Brings the scene up to date with the attributes. */
  sync(): void {
    const [texts, seen] = [this.texts, this.#seen];
    const names = Object.keys({ ...texts, ...seen?.texts });
    if (seen && seen.table === this.table && names.every((name) => texts[name] === seen.texts[name])) return;
    this.model.update(texts, this.table);
    this.#seen = { texts, table: this.table };
  }

  /** Makes a change on the reader's behalf, and tells the page. */
  change(changes: Changes): void {
    const { element } = this;
    const differs = ([name, value]: [string, Changes[string]]): boolean =>
      element.getAttribute(name) !== (value?.toString() ?? null);
    const fresh = Object.entries(changes).filter(differs);
    if (fresh.length === 0) return;
    for (const [name, value] of fresh) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value.toString());
    }
    this.isTouched = true;
    const detail = Object.fromEntries(fresh.map(([name]) => [name, element.getAttribute(name)]));
    element.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
  }

  /** Moves to another loss and its defaults. If that is refused, the rest of the scene stays as it is. */
  changeObjective(given: Texts, table?: Table): void {
    const kept = Object.entries(this.model.accepted).filter(([name]) => !TIED_TO_THE_OBJECTIVE.includes(name));
    const refusal = this.model.attempt({ ...Object.fromEntries(kept), ...given }, table);
    if (!refusal) this.table = table;
    this.#seen = undefined;
    this.change({
      ...(refusal ? {} : Object.fromEntries(TIED_TO_THE_OBJECTIVE.map((name) => [name, undefined]))),
      ...given,
    });
    this.redraw();
  }
}
