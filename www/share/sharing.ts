// The state of one element's Share panel: the reader's choices, the text to copy and any download under way.

import { identity, isSame } from "../data/info.ts";
import { type Channel, has, type Shown } from "../element/shown.ts";
import { fill, type Words } from "../words/index.ts";
import { type Draft, draft } from "./draft.ts";
import type { Job } from "./job.ts";
import type { Extent } from "./scene.ts";

/** Drafting waits for a drag to pause for this long, in milliseconds. */
const PAUSE = 150;
/** A browser needs a file's address only until the download has begun. */
const DOWNLOAD_TIME = 60_000;

export interface Choices {
  way: keyof Words["wayNames"];
  /** Unset until the reader picks one. */
  extent?: Extent;
  autoplay: boolean;
  /** Whether to share the columns that the fit does not use. */
  hasAllColumns: boolean;
  format: "png" | "svg" | "gif";
  /** Where the reader says that dist/ is hosted. */
  folder: string;
}

export class Sharing {
  /** The scene that is being shared. */
  shown: Shown;
  choices: Choices;
  /** The text for the present choices. During a drag it may describe the scene of a moment ago. */
  draft?: Draft;
  isStale = true;
  /** How the last copy or download went. */
  status = "";
  work?: { fraction?: number; cancel(): void };
  #inputs: unknown[] = [];
  #table?: unknown[];
  #timer = 0;

  constructor(readonly channel: Channel) {
    this.shown = channel.now();
    this.choices = {
      way: "link",
      autoplay: this.shown.report.settings.autoplay,
      hasAllColumns: false,
      format: "png",
      folder: "",
    };
  }

  /** The full page shows views that nobody asked for, and they would make an embed taller than a screen. */
  get extent(): Extent {
    const { shown, choices } = this;
    const hasUnaskedViews = has(shown.report, "all") && !("views" in shown.accepted.options);
    return choices.extent ?? (hasUnaskedViews && choices.way !== "picture" ? "plain" : "views");
  }

  choose(choices: Partial<Choices>): void {
    if (choices.way && choices.way !== this.choices.way) this.draft = undefined;
    this.choices = { ...this.choices, ...choices };
    this.channel.redraw();
  }

  /** Schedules a new draft if the scene or the choices have changed. It is cheap enough to call on every frame. */
  follow(shown: Shown): void {
    this.shown = shown;
    const inputs = [shown.accepted, shown.words, this.choices];
    if (isSame(inputs, this.#inputs)) return;
    // Consent to publish every column covers only the table that it was given for.
    if (!isSame(identity(shown), this.#table)) this.choices.hasAllColumns = false;
    this.#table = identity(shown);
    const isSameScene = inputs[0] === this.#inputs[0];
    [this.#inputs, this.isStale, this.status] = [inputs, true, ""];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#redraft(), isSameScene || !this.draft ? 0 : PAUSE);
  }

  async #redraft(): Promise<void> {
    if (!this.channel.root.isConnected) {
      this.#inputs = [];
      return;
    }
    const inputs = this.#inputs;
    const drafted = await draft(this.channel.now(), { ...this.choices, extent: this.extent }, this.channel.root);
    if (inputs !== this.#inputs) return;
    [this.draft, this.isStale] = [drafted, false];
    this.channel.redraw();
  }

  /** Where the clipboard is refused, the text is left selected. */
  async copy(box: HTMLTextAreaElement): Promise<void> {
    if (this.isStale) await this.#redraft();
    box.value = this.draft?.text ?? "";
    try {
      await navigator.clipboard.writeText(box.value);
      this.#tell(this.shown.words.share.copied);
    } catch {
      box.focus();
      box.select();
      this.#tell(this.shown.words.share.copyByHand);
    }
  }

  async download(name: string, make: (job: Job) => Promise<Blob>): Promise<void> {
    if (this.work) return;
    const stopper = new AbortController();
    const work: Sharing["work"] = { cancel: () => stopper.abort() };
    const onProgress = (fraction: number): void => {
      work.fraction = fraction;
      this.channel.redraw();
    };
    [this.work, this.status] = [work, ""];
    this.channel.redraw();
    try {
      const file = await make({ signal: stopper.signal, onProgress });
      stopper.signal.throwIfAborted();
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
      // A sandboxed frame may block the download without raising an error.
      const mayBeRefused = origin === "null" && window !== top;
      this.#tell(
        mayBeRefused ? this.shown.words.share.madeInAFrame : this.shown.words.share.made,
        name,
        Math.ceil(file.size / 1000),
      );
    } catch (error) {
      this.#tell(
        stopper.signal.aborted ? this.shown.words.share.cancelled : this.shown.words.share.failed,
        name,
        (error as Error)?.message,
      );
    } finally {
      this.work = undefined;
    }
  }

  #tell(phrase: string, ...blanks: (string | number)[]): void {
    this.status = fill(phrase, ...blanks);
    this.channel.redraw();
  }
}
