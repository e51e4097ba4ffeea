// A scene is one value that never changes. The picture, the text, the attributes and the address all follow from it.

import type { Table } from "../../module/table.ts";

/** Options as attributes and links hold them, under their kebab-case names. */
export type Texts = Readonly<Record<string, string>>;

/** New values for options. `undefined` puts one back to its default. */
export type Changes = Record<string, string | number | readonly (string | number)[] | undefined>;

export interface Scene {
  /** What the reader asked for, including any text that was refused. */
  readonly options: Texts;
  /** A table that is too large for the `data` option, or that came by `src`. */
  readonly table?: Table;
  /** The file that the data was read from. */
  readonly fileName?: string;
  /** The sample that the data was edited from. */
  readonly editedSample?: string;
  /** The lesson that the scene belongs to, on the full page. */
  readonly lesson?: string;
}

/** The options that suit the reader or the post, and stay as they are when the scene changes. */
export const PREFERENCES = ["lang", "theme", "controls"];

/** The options that say what the loss is. */
export const OF_THE_LOSS = "objective formula data points noise data-seed x y decimal model loss".split(" ");

export function only(texts: Texts, names: readonly string[]): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => names.includes(name)));
}

export function without(texts: Texts, names: readonly string[]): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => !names.includes(name)));
}

export function changed(texts: Texts, changes: Changes): Texts {
  const given = Object.entries({ ...texts, ...changes }).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** The names of the options that differ. */
export function differences(these: Texts, those: Texts): string[] {
  return Object.keys({ ...these, ...those }).filter((name) => these[name] !== those[name]);
}

/** Whether two scenes differ in no more than the step on show. */
export function isSameSetUp(one: Scene, other: Scene): boolean {
  const isSameData = one.table === other.table && one.lesson === other.lesson;
  return isSameData && differences(one.options, other.options).every((name) => name === "at-step");
}

export function hasSameLoss(one: Scene, other: Scene): boolean {
  return one.table === other.table && !differences(one.options, other.options).some((it) => OF_THE_LOSS.includes(it));
}

/** The scene's table, unless an option names another loss. */
export function tableInUse({ options, table }: Scene): Table | undefined {
  const leavesRoom = !("data" in options || "formula" in options);
  return leavesRoom && (options.objective ?? "regression") === "regression" ? table : undefined;
}

/** The whole scene as options, with the text of its table in `data`. */
export function asOptions(scene: Scene): Texts {
  const table = tableInUse(scene);
  return table ? { ...scene.options, data: table.text } : scene.options;
}
