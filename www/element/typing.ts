import type { Refusal } from "../module/error.ts";
import type { Report } from "../module/report.ts";
import type { Demo } from "./demo.ts";
import type { Action } from "./scene/actions.ts";
import type { Scene } from "./scene/scene.ts";

/** A bad draft is explained after this many milliseconds, which is longer than a slow typist takes to find a key. */
const PAUSE = 2_000;

/** A field's text while it is being typed. */
export interface Typed {
  readonly name: string;
  readonly text: string;
  /** Why it would be refused. It is unset until the typing pauses. */
  readonly refusal?: Refusal;
}

interface Draft {
  action: Action;
  isBad: boolean;
  /** What was on show when the typing began. */
  before: { report: Report; accepted: Scene };
}

/**
 * The draft in a field. Each keystroke's action starts again from the scene before the typing. So a half-typed
 * `x² + y²`, which has only one variable, cannot lose a start that has two.
 */
export class Typing {
  typed?: Typed;
  readonly #demo: Demo;
  #draft?: Draft;
  #pause = 0;

  constructor(demo: Demo) {
    this.#demo = demo;
  }

  /** Previews a text, if it is good. One that `isUnfinished` is neither shown nor explained until the field is left. */
  type(name: string, text: string, action: Action, isUnfinished: boolean): void {
    const demo = this.#demo;
    const { report, accepted } = this.#draft?.before ?? demo.sync().model;
    const scene = action(demo.timeline.settled, report);
    const refusal = demo.model.newRefusal(demo.withPreferences(scene), name);
    [this.typed, this.#draft] = [
      { name, text },
      { action, isBad: Boolean(refusal), before: { report, accepted } },
    ];
    clearTimeout(this.#pause);
    demo.redraw();
    if (isUnfinished) return;
    if (refusal) this.#pause = setTimeout(() => this.#explain({ name, text, refusal }), PAUSE);
    else demo.edit((timeline) => timeline.draft(scene));
  }

  /** Puts the text into the scene, good or bad, so that it stays in its field. */
  finish(): void {
    this.#end(({ action, isBad, before }) => {
      // A bad text leaves the picture from before the typing, and not that of some half of the text.
      if (isBad) this.#demo.model.fallBackOn(before.accepted);
      return action(this.#demo.timeline.settled, before.report);
    });
  }

  /** Drops the text and its preview. */
  cancel(): void {
    this.#end(({ before }) => void this.#demo.model.fallBackOn(before.accepted));
  }

  #explain(typed: Typed): void {
    this.typed = typed;
    this.#demo.redraw();
  }

  #end(outcome: (draft: Draft) => Scene | undefined): void {
    const draft = this.#draft;
    if (!draft) return;
    clearTimeout(this.#pause);
    this.typed = this.#draft = undefined;
    this.#demo.edit((timeline) => {
      timeline.draft(outcome(draft));
      timeline.settle();
    });
  }
}
