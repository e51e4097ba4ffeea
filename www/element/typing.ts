import type { Refusal } from "../module/error.ts";
import type { Report } from "../module/report.ts";
import type { Demo } from "./demo.ts";
import type { Action } from "./scene/actions.ts";
import type { Scene } from "./scene/scene.ts";

/** Typing has paused after this many milliseconds, which is longer than a slow typist takes to find a key. */
const PAUSE = 2_000;

/** A field's text while it is being typed. */
export interface Typed {
  readonly name: string;
  readonly text: string;
  /** What the field held before the typing. */
  readonly original: string;
  readonly hasPaused?: boolean;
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
  /** The option whose refusal must wait for a press to end, since the message would move what is being pressed. */
  hushed?: string;
  readonly #demo: Demo;
  #draft?: Draft;
  #pause = 0;
  /** It is set during a press that began while there was a draft. */
  #press?: { hasLeftField: boolean };

  constructor(demo: Demo) {
    this.#demo = demo;
  }

  /** Previews a text, if it is good. One that `isUnfinished` is neither shown nor explained until the field is left. */
  type({ name, text, original }: Typed, action: Action, isUnfinished: boolean): void {
    const demo = this.#demo;
    const { report, accepted } = this.#draft?.before ?? demo.sync().model;
    const scene = action(demo.timeline.settled, report);
    const refusal = demo.model.newRefusal(demo.withPreferences(scene), name);
    const typed = { name, text, original: this.typed?.original ?? original };
    [this.typed, this.#draft] = [typed, { action, isBad: Boolean(refusal), before: { report, accepted } }];
    addEventListener("pointerdown", this.#onPress, { capture: true });
    clearTimeout(this.#pause);
    demo.redraw();
    if (isUnfinished) return;
    this.#pause = setTimeout(() => this.#show({ ...typed, refusal, hasPaused: true }), PAUSE);
    if (!refusal) demo.edit((timeline) => timeline.draft(scene));
  }

  /** Finishes as the field loses the focus or, if a press took that, once the press is over. */
  leave(): void {
    if (this.#press) this.#press.hasLeftField = true;
    else this.finish();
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

  readonly #onPress = (event: PointerEvent): void => {
    // A field or a menu acts on the press itself, and an open menu may keep the release from the page.
    if (this.#press || event.button !== 0 || (event.composedPath()[0] as Element).matches("select, [type=text]"))
      return;
    const [press, listening] = [{ hasLeftField: false }, new AbortController()];
    [this.#press, this.hushed] = [press, this.typed?.refusal ? undefined : this.typed?.name];
    const release = (): void => {
      listening.abort();
      this.#press = this.hushed = undefined;
      if (press.hasLeftField) this.finish();
      this.#demo.redraw();
    };
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, release, { capture: true, signal: listening.signal });
    }
  };

  #show(typed: Typed): void {
    this.typed = typed;
    this.#demo.redraw();
  }

  #end(outcome: (draft: Draft) => Scene | undefined): void {
    const draft = this.#draft;
    if (!draft) return;
    clearTimeout(this.#pause);
    removeEventListener("pointerdown", this.#onPress, { capture: true });
    this.typed = this.#draft = undefined;
    this.#demo.edit((timeline) => {
      timeline.draft(outcome(draft));
      timeline.settle();
    });
  }
}
