// The module's public types. They are derived from the ones that the build generates from the Rust source.

import type * as core from "../../build/wasm/descent.js";
import type { Table } from "./table.ts";

export type {
  Basins,
  Contour,
  Minimum,
  OptimizerName as Optimizer,
  Point,
  RunResult as Result,
  Schedule,
  StopRule,
  Verdict,
  View,
} from "../../build/wasm/descent.js";

export type Landscape = Exclude<core.Landscape, "regression">;
export type PictureView = Exclude<core.View, "maths" | "steps" | "result">;
export type Control = Exclude<core.Control, "none" | "all">;

/** A value as a caller may give it: a number may be a fraction such as `"5/18"`, and a list may be read-only. */
type Given<T> = T extends number ? T | `${number}/${number}` : T extends (infer Item)[] ? readonly Given<Item>[] : T;
type Optional<Group> = { [Name in keyof Group]?: Given<Group[Name]> };

/** Whatever is left out takes its default. */
export interface Options
  extends Optional<Omit<core.FunctionOptions, "data" | "x" | "y">>,
    Optional<Omit<core.MethodOptions, "grid">> {
  /** A built-in data set's name, a table's text, or what `loadTable` returns. It implies regression. */
  data?: core.Sample | (string & {}) | Table;
  /** The features, by header or by column number from 1. */
  x?: readonly (string | number)[];
  /** The column to predict. */
  y?: string | number;
}

export interface BasinOptions extends Options, Optional<Pick<core.MethodOptions, "grid">> {}

export interface FigureOptions extends Options, Optional<Omit<core.FigureOptions, "compare">> {
  /** More runs, each as a link's overrides: `["eta=0.001", "eta=0.8&theta=5"]`. */
  compare?: string | readonly string[];
}

export interface LoadOptions extends Pick<Options, "x" | "y"> {
  signal?: AbortSignal;
  /** Called with the fraction done, and last with 1. */
  onProgress?: (fraction: number) => void;
}
