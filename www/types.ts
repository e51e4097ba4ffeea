// The module's public types.

import type { Table } from "./table.ts";

export type Landscape =
  "quadratic" | "two-wells" | "ripples" | "plateau" | "valley" | "saddle" | "rosenbrock" | "himmelblau" | "rastrigin";
export type Optimizer = "gd" | "momentum" | "nesterov" | "adagrad" | "rmsprop" | "adam";
export type Schedule = "constant" | "step" | "cosine";
export type StopRule = "loss-change" | "gradient" | "any-gradient" | "relative-gradient" | "loss-below";
export type PictureView = "landscape" | "surface" | "data" | "fit" | "loss" | "basins" | "sweep";
export type View = PictureView | "maths" | "steps" | "result";
export type Control = "theta" | "eta" | "play" | "optimizer" | "stop" | "formula" | "data" | "compare" | "share";
export type Verdict =
  "converged" | "stalled" | "stationary" | "oscillating" | "diverged" | "out-of-domain" | "reached" | "step-limit";

/** Whatever is left out takes the objective's default. */
export interface Options {
  objective?: Landscape | "regression";
  /** The loss in one or two variables, such as `x^2 + 4y^2`. Stands in for `objective`. */
  formula?: string;
  /** A built-in data set's name, a table's text, or what `loadTable` returns. Implies regression. */
  data?: "line-20" | "noisy-100" | "flats-60" | (string & {}) | Table;
  /** The size of `noisy-100`. */
  points?: number;
  /** The standard deviation of `noisy-100`'s noise. */
  noise?: number;
  /** NumPy's seed for `noisy-100`. */
  dataSeed?: number;
  /** The features: header names, or column numbers from 1. */
  x?: readonly (string | number)[];
  /** The column to predict. */
  y?: string | number;
  loss?: "mse" | "half-mse";
  scale?: "standard" | "none";
  /** The decimal mark in a table's numbers such as `1.234`. By default the table's other numbers settle it. */
  decimal?: "point" | "comma";
  /** The start. For regression, the intercept comes first. */
  theta?: readonly number[];
  /** The learning rate, above 0. */
  eta?: number;
  optimizer?: Optimizer;
  momentum?: number;
  /** RMSProp's smoothing. */
  alpha?: number;
  beta1?: number;
  beta2?: number;
  epsilon?: number;
  schedule?: Schedule;
  /** What the `step` schedule multiplies η by, every `decayEvery` steps. */
  decay?: number;
  decayEvery?: number;
  /** Rows per step. */
  batch?: number;
  /** The number of random starts. Without `theta`, the run is the best of them. */
  restarts?: number;
  /** The seed for `batch` and `restarts`. */
  seed?: number;
  stop?: StopRule;
  tolerance?: number;
  maxSteps?: number;
  /** `[low, high]`, `[xLow, xHigh, yLow, yHigh]`, or `fit` to frame the whole run. */
  range?: readonly number[] | "fit";
  /** The two components of θ, counted from 0, that a map shows. */
  pair?: readonly number[];
}

export interface BasinOptions extends Options {
  /** `[columns]` or `[columns, rows]`. */
  grid?: readonly number[];
}

export interface FigureOptions extends Options {
  views?: readonly View[];
  atStep?: number | "none";
  /** More runs, each as a link's overrides: `["eta=0.001", "eta=0.8&theta=5"]`. */
  compare?: string | readonly string[];
  arrows?: boolean;
  /** The surface's turn and tilt, in degrees. */
  camera?: readonly number[];
  theme?: "light" | "dark" | "auto";
  /** A language tag, such as `en` or `zh-CN`. A language that has no translation gets English. */
  lang?: string;
}

export interface Point {
  theta: number[];
  loss: number;
  gradient: number[];
}

export interface Result extends Point {
  verdict: Verdict;
  /** The number of updates in the history. */
  steps: number;
  /** The start and every step, with θ's components side by side. */
  history: { theta: Float64Array; loss: Float64Array };
  /** On a bowl: the rate above which plain descent diverges. */
  etaLimit?: number;
  /** Regression: the least-squares θ. */
  exact?: number[];
  /** Regression: the rows used. */
  rows?: number;
  /** Regression: the rows left out because a chosen cell is missing. */
  skipped?: number;
  /** With `restarts`: the minima that they found. */
  minima?: Minimum[];
}

export interface Minimum {
  theta: number[];
  loss: number;
  /** The fraction of all starts that converged to it. */
  share: number;
}

export interface Basins {
  minima: Minimum[];
  /** For each cell, row by row from the low corner: an index into `minima`, or −1. */
  labels: Int32Array;
}

export interface Contour {
  /** The index of its threshold. */
  level: number;
  /** x and y side by side, where (0, 0) is the first height and (1, 0) the next. */
  points: Float64Array;
}

export interface LoadOptions extends Pick<Options, "x" | "y"> {
  signal?: AbortSignal;
  /** Called with the fraction done, and last with 1. */
  onProgress?: (fraction: number) => void;
}
