// Loads the reader's data, from a file or a paste. Whatever goes wrong, the scene stays as it was.

import { chooseColumns, fitTable } from "../element/scene/actions.ts";
import type { Texts } from "../element/scene/scene.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { run } from "../module/api.ts";
import { loadTable, prepare } from "../module/load-table.ts";
import type { Table } from "../module/table.ts";
import type { Options } from "../module/types.ts";
import { type Choice, references } from "./columns.ts";
import type { Decimal } from "./decimal.ts";
import { DEFAULT_ENCODING, LoadError, textOf } from "./decode.ts";
import { currentInfo, identity, infoOf, isSame, type TableInfo } from "./info.ts";

/** A choice of columns that cannot be fitted, until the reader picks others or a decimal mark. */
interface Draft {
  choice: Choice;
  decimal?: Decimal;
  /** The new table that the columns belong to. It is unset if they belong to the table on show. */
  waiting?: { table: Table; info: TableInfo; name?: string };
}

export class Loader {
  encoding = DEFAULT_ENCODING;
  /** What is in the box for cells. */
  typed = "";
  /** The work under way. The share that is done is unknown at first. */
  job?: { stop: AbortController; share?: number };
  problem?: Error;
  draft?: Draft;
  /** The file that a change of encoding reads again. */
  #file?: File;
  /** The identity of the table that was on show when the fields above were set. */
  #of?: unknown[];

  constructor(readonly channel: Channel) {}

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
    const shown = this.channel.now();
    const waiting = this.draft?.waiting;
    const columns = references((waiting?.info ?? currentInfo(shown))?.columns ?? [], choice);
    const table = waiting?.table ?? shown.accepted.table;
    if (!waiting) decimal ??= shown.accepted.options.decimal as Decimal | undefined;
    const given = { x: columns.x.join(), y: columns.y, ...(decimal && { decimal }) };
    this.draft = { choice, decimal, waiting };
    this.#work(async (signal) => {
      if (choice.x.length === 0) throw new LoadError("noFeature");
      if (table) await prepare(table, columns, signal);
      check({ data: waiting?.table ?? shown.accepted.options.data ?? table, ...columns, decimal });
      this.draft = undefined;
      if (waiting) this.#show(waiting.table, given, waiting.name);
      else this.channel.send(chooseColumns(given));
    });
  }

  /** Reads the table that is waiting, or else the one on show, with this decimal mark. */
  setDecimal(decimal: Decimal): void {
    const { choice, waiting } = this.draft ?? {};
    if (choice && choice.x.length > 0) this.choose(choice, decimal);
    else if (waiting) this.#work(async () => this.#fitByDefault(waiting.table, waiting.name, decimal));
    else this.channel.send(chooseColumns({ decimal }));
  }

  cancel(): void {
    this.job?.stop.abort();
    this.job = undefined;
    if (!this.draft?.waiting) this.draft = undefined;
    this.channel.redraw();
  }

  /** Drops the draft, the problem and the file once a sample, a link, a script or Undo has replaced the data. */
  follow(shown: Shown): this {
    const now = identity(shown);
    if (this.#of && !isSame(now, this.#of)) {
      this.cancel();
      this.#discardDraft();
      this.#forgetFile();
      this.problem = undefined;
    }
    this.#of = now;
    return this;
  }

  async #work(task: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.job?.stop.abort();
    const job = { stop: new AbortController() };
    [this.job, this.problem] = [job, undefined];
    this.channel.redraw();
    await task(job.stop.signal).catch((error: Error) => {
      if (this.job === job) this.problem = error;
    });
    if (this.job === job) this.job = undefined;
    this.channel.redraw();
  }

  #load(readText: () => Promise<string>, name?: string): void {
    const onProgress = (share: number): void => {
      if (this.job) this.job.share = share;
      // Redrawing the whole demo for this would take more time than the reading does.
      this.channel.root.querySelector(".progress progress")?.setAttribute("value", String(share));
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

  #forgetFile(): void {
    if (this.#file) [this.#file, this.encoding] = [undefined, DEFAULT_ENCODING];
  }

  #show(table: Table, columns: Texts, name?: string): void {
    this.channel.send(fitTable(table, columns, name));
    const shown = this.channel.now();
    if (shown.scene.table !== table) table.free();
    this.#of = identity(shown);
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
