// Loads the reader's data, from a file or a paste. Whatever goes wrong, the scene stays as it was.

import type { Demo } from "../element/demo.ts";
import type { Texts } from "../element/model.ts";
import { run } from "../module/api.ts";
import { loadTable, prepare } from "../module/load-table.ts";
import type { Table } from "../module/table.ts";
import type { Options } from "../module/types.ts";
import { type Choice, references } from "./columns.ts";
import type { Decimal } from "./decimal.ts";
import { DEFAULT_ENCODING, LoadError, textOf } from "./decode.ts";
import { currentInfo, identity, infoOf, isSame, type TableInfo } from "./info.ts";

/** A table of up to this many characters goes in the `data` attribute. */
const SMALL = 20_000;
/** These options are reset when the columns change, since their values only made sense for the old ones. */
const TIED_TO_THE_COLUMNS = ["theta", "eta", "range", "pair", "compare", "at-step"];

/** A choice of columns that cannot be fitted, until the reader picks others or a decimal mark. */
interface Draft {
  choice: Choice;
  decimal?: Decimal;
  /** The new table that the columns belong to. It is unset if they belong to the table on show. */
  waiting?: { table: Table; info: TableInfo; name?: string };
}

const loaders = new WeakMap<Demo, Loader>();

export class Loader {
  encoding = DEFAULT_ENCODING;
  /** What is in the box for cells. */
  typed = "";
  /** The work under way. The share that is done is unknown at first. */
  job?: { stop: AbortController; share?: number };
  problem?: Error;
  draft?: Draft;
  /** The name of the file on show. */
  name?: string;
  /** The file that a change of encoding reads again. */
  #file?: File;
  /** The identity of the table that was on show when the fields above were set. */
  #of?: unknown[];

  static of(demo: Demo): Loader {
    const loader = loaders.get(demo) ?? new Loader(demo);
    loaders.set(demo, loader);
    loader.#follow();
    return loader;
  }

  private constructor(readonly demo: Demo) {}

  /** Whether the latest table could not be read at all, so that there is nothing of it to preview. */
  get isUnread(): boolean {
    return Boolean(this.problem && !this.draft);
  }

  takeFiles(files: FileList): void {
    if (files.length === 0) return;
    if (files.length > 1) return void this.#load(() => Promise.reject(new LoadError("oneFile")));
    // The encoding that suited the last file might garble this one unnoticed.
    if (this.#file) this.encoding = DEFAULT_ENCODING;
    this.#file = files[0];
    this.setEncoding(this.encoding);
  }

  setEncoding(encoding: string): void {
    const file = this.#file;
    this.encoding = encoding;
    if (file) this.#load(() => textOf(file, encoding), file.name);
  }

  takeText(text: string): void {
    this.#forgetFile();
    this.#load(async () => text);
  }

  /** Fits other columns: of the table that is waiting for them, or else of the one on show. */
  choose(choice: Choice, decimal = this.draft?.decimal): void {
    const { demo } = this;
    const waiting = this.draft?.waiting;
    const columns = references((waiting?.info ?? currentInfo(demo))?.columns ?? [], choice);
    const table = waiting?.table ?? demo.table;
    if (!waiting) decimal ??= demo.model.accepted.decimal as Decimal | undefined;
    const given = { x: columns.x.join(), y: columns.y, ...(decimal && { decimal }) };
    this.draft = { choice, decimal, waiting };
    this.#work(async (signal) => {
      if (choice.x.length === 0) throw new LoadError("noFeature");
      if (table) await prepare(table, columns, signal);
      check({ data: waiting?.table ?? demo.model.accepted.data ?? table, ...columns, decimal });
      this.draft = undefined;
      if (waiting) this.#show(waiting.table, given, waiting.name);
      else this.#refit(given);
    });
  }

  /** Reads the table that is waiting, or else the one on show, with this decimal mark. */
  setDecimal(decimal: Decimal): void {
    const { choice, waiting } = this.draft ?? {};
    if (choice && choice.x.length > 0) this.choose(choice, decimal);
    else if (waiting) this.#work(async () => this.#fitByDefault(waiting.table, waiting.name, decimal));
    else this.#refit({ decimal });
  }

  cancel(): void {
    this.job?.stop.abort();
    this.job = undefined;
    if (!this.draft?.waiting) this.draft = undefined;
    this.demo.redraw();
  }

  /** Drops the draft, the problem and the file once a sample, a link or a script has replaced the data. */
  #follow(): void {
    const now = identity(this.demo);
    if (this.#of && !isSame(now, this.#of)) {
      this.cancel();
      this.#discardDraft();
      this.#forgetFile();
      this.problem = this.name = undefined;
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

  #load(readText: () => Promise<string>, name?: string): void {
    const onProgress = (share: number): void => {
      if (this.job) this.job.share = share;
      // Redrawing the whole demo for this would take more time than the reading does.
      this.demo.root.querySelector(".progress progress")?.setAttribute("value", String(share));
    };
    this.#discardDraft();
    this.#work(async (signal) => this.#fitByDefault(await loadTable(await readText(), { signal, onProgress }), name));
  }

  /** Shows the fit of a table's default columns. If there is none, the table waits in the preview. */
  #fitByDefault(table: Table, name?: string, decimal?: Decimal): void {
    try {
      check({ data: table, decimal });
    } catch (refusal) {
      const info = infoOf(table.core);
      const y = info.columns.findLastIndex(({ kind }) => kind !== "text");
      this.draft = { choice: { x: [], y }, decimal, waiting: { table, info, name } };
      throw refusal;
    }
    this.draft = undefined;
    this.#show(table, decimal ? { decimal } : {}, name);
  }

  #refit(options: Texts): void {
    this.demo.change({ ...Object.fromEntries(TIED_TO_THE_COLUMNS.map((name) => [name, undefined])), ...options });
  }

  #forgetFile(): void {
    if (this.#file) [this.#file, this.encoding] = [undefined, DEFAULT_ENCODING];
  }

  #show(table: Table, options: Texts, name?: string): void {
    const { demo } = this;
    if (table.text.length > SMALL) {
      demo.changeObjective(options, table);
      // A large table may change no attribute, but the page must still update its address.
      demo.element.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: { data: null } }));
    } else {
      table.free();
      demo.changeObjective({ data: table.text, ...options });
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

/** Whether a text can be fitted as it is. */
export function isWholeTable(text: string): boolean {
  try {
    check({ data: text });
    return true;
  } catch {
    return false;
  }
}

/** Throws if the table cannot be fitted with these options. */
function check(options: Options): void {
  run({ ...options, maxSteps: 0 });
}
