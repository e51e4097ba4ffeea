// Taking in the reader's data. Whatever goes wrong, the scene stays as it was.

import { run } from "../api.ts";
import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";
import { loadTable, prepare } from "../load-table.ts";
import type { Table } from "../table.ts";
import type { Options } from "../types.ts";
import { type Choice, references } from "./columns.ts";
import { Complaint, DEFAULT_ENCODING, textOf } from "./decode.ts";
import { currentReading, identity, isSame, type Reading, readingOf } from "./reading.ts";

/** A table of up to this many characters goes in the `data` attribute, and so in the page's address. */
const SMALL = 20_000;
/** The options that mean something else with other columns. */
const TIED_TO_THE_COLUMNS = ["theta", "eta", "range", "pair", "compare", "at-step"];

/** Columns that cannot be fitted, and that wait for the reader to choose others. */
interface Draft {
  choice: Choice;
  /** Unset if they are columns of the table on show. */
  waiting?: { table: Table; reading: Reading; name?: string };
}

const intakes = new WeakMap<Demo, Intake>();

export class Intake {
  encoding = DEFAULT_ENCODING;
  /** What is in the box for cells. */
  typed = "";
  /** The work under way. Its share done is unknown at first. */
  job?: { stop: AbortController; share?: number };
  problem?: Error;
  draft?: Draft;
  /** The file that a change of encoding reads again. */
  #file?: File;
  /** Whether the encoding on the menu has served its file. On the next, it might garble the headers unnoticed. */
  #isEncodingSpent = false;
  /** The name of the file on show. */
  name?: string;
  /** The table that all of the above was said of. */
  #of?: unknown[];

  static of(demo: Demo): Intake {
    const intake = intakes.get(demo) ?? new Intake(demo);
    intakes.set(demo, intake);
    intake.#follow();
    return intake;
  }

  private constructor(readonly demo: Demo) {}

  takeFiles(files: FileList): void {
    if (files.length === 0) return;
    if (files.length > 1) return void this.#work(() => Promise.reject(new Complaint("oneFile")));
    if (this.#isEncodingSpent) this.encoding = DEFAULT_ENCODING;
    this.#file = files[0];
    this.setEncoding(this.encoding);
  }

  setEncoding(encoding: string): void {
    const file = this.#file;
    [this.encoding, this.#isEncodingSpent] = [encoding, false];
    if (!file) return;
    this.#work(async (signal) => {
      const text = await textOf(file, encoding);
      await this.#read(text, signal, file.name);
      this.#isEncodingSpent = /\P{ASCII}/u.test(text);
    });
  }

  takeText(text: string): void {
    this.#file = undefined;
    this.#work((signal) => this.#read(text, signal));
  }

  /** Fits other columns: of the table that is waiting for them, or else of the one on show. */
  choose(choice: Choice): void {
    const { demo } = this;
    const waiting = this.draft?.waiting;
    const columns = references((waiting?.reading ?? currentReading(demo))?.columns ?? [], choice);
    const [table, given] = [waiting?.table ?? demo.table, { x: columns.x.join(), y: columns.y }];
    this.draft = { choice, waiting };
    this.#work(async (signal) => {
      if (choice.x.length === 0) throw new Complaint("noFeature");
      if (table) await prepare(table, columns, signal);
      check({ data: waiting?.table ?? demo.model.accepted.data ?? table, ...columns });
      this.draft = undefined;
      if (waiting) this.#show(waiting.table, given, waiting.name);
      else demo.change({ ...Object.fromEntries(TIED_TO_THE_COLUMNS.map((name) => [name, undefined])), ...given });
    });
  }

  cancel(): void {
    this.job?.stop.abort();
    this.job = undefined;
    if (!this.draft?.waiting) this.draft = undefined;
    this.demo.redraw();
  }

  /** Forgets what no longer applies, once other data has come by another way. */
  #follow(): void {
    const now = identity(this.demo);
    if (this.#of && !isSame(now, this.#of)) {
      this.cancel();
      this.#discardDraft();
      this.problem = this.name = this.#file = undefined;
    }
    this.#of = now;
  }

  async #work(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.job?.stop.abort();
    const job = { stop: new AbortController() };
    [this.job, this.problem] = [job, undefined];
    this.demo.redraw();
    await task(job.stop.signal).catch((error: Error) => {
      if (this.job === job) this.problem = error;
    });
    if (this.job === job) this.job = undefined;
    this.demo.redraw();
  }

  async #read(text: string, signal: AbortSignal, name?: string): Promise<void> {
    const onProgress = (share: number): void => {
      if (this.job) this.job.share = share;
      // Redrawing the whole demo for this would take more time than the reading does.
      this.demo.root.querySelector(".progress progress")?.setAttribute("value", String(share));
    };
    const table = await loadTable(text, { signal, onProgress });
    this.#discardDraft();
    try {
      check({ data: table });
    } catch (refusal) {
      const reading = readingOf(table.core);
      const y = reading.columns.findLastIndex(({ kind }) => kind !== "text");
      this.draft = { choice: { x: [], y }, waiting: { table, reading, name } };
      throw refusal;
    }
    this.#show(table, {}, name);
  }

  #show(table: Table, columns: Texts, name?: string): void {
    const { demo } = this;
    if (table.text.length > SMALL) {
      demo.changeObjective(columns, table);
      // No attribute need have changed, and the page must still hear of it.
      demo.element.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: { data: null } }));
    } else {
      table.free();
      demo.changeObjective({ data: table.text, ...columns });
    }
    demo.sync();
    const views = demo.report.views.filter((view) => view !== "maths" || demo.model.accepted.views);
    if (!views.includes("fit") && !views.includes("data")) views.splice(1, 0, "fit");
    demo.change({ views: [...new Set([...views, "result"])] });
    [this.#of, this.name] = [identity(demo), name];
  }

  #discardDraft(): void {
    this.draft?.waiting?.table.free();
    this.draft = undefined;
  }
}

/** Throws if these columns cannot be fitted. */
function check(options: Options): void {
  run({ ...options, maxSteps: 0 });
}
