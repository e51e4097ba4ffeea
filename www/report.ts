// What the core tells the element. src/wasm/report.rs writes these.

import type { Control, FigureOptions, Minimum, Optimizer, Verdict, View } from "./types.ts";
import type { Words } from "./words/index.ts";

export type Cause = keyof Words["causes"];

export interface RunSummary {
  verdict: Verdict;
  steps: number;
  theta: number[];
  loss: number;
  start: number[];
  eta: number;
  optimizer: Optimizer;
}

type Optional = "objective" | "formula" | "data" | "loss" | "scale" | "batch" | "theme";
type Unreported = "x" | "y" | "range" | "views" | "atStep" | "lang" | "compare";

/** The value that each option has, given or not. */
export type Settings = Pick<FigureOptions, Optional> &
  Required<Omit<FigureOptions, Optional | Unreported>> & { compare: string[]; autoplay: boolean };

export interface RegressionReport {
  /** The features, then y. `index` counts the table's columns from 0. */
  columns: { index: number; name: string }[];
  exact: number[];
  leastLoss: number;
  rows: number;
  skipped: number;
  /** Of the run's end, and of the exact fit. */
  rSquared: [number, number];
  isUnderdetermined: boolean;
}

export interface Report {
  /** The reader's run, then those that `compare` adds. */
  runs: RunSummary[];
  cause?: Cause;
  settings: Settings;
  /** What θ's components are called. */
  symbols: string[];
  /** The rate above which this optimizer diverges. */
  stableBelow?: number;
  /** What the slider snaps to. */
  rates: number[];
  views: View[];
  controls?: (Control | "all" | "none")[];
  atStep?: number;
  showsRuns: boolean;
  regression?: RegressionReport;
  restarts?: Minimum[];
  /** The colour of each of those minima, as the number of the run that has it. */
  restartHues?: number[];
}

/** The numbers in one update. With scaled features, they are the scaled ones. */
export interface Workings {
  from: number[];
  gradient: number[];
  oldVelocity: number[];
  oldSquares: number[];
  velocity: number[];
  squares: number[];
  to: number[];
  eta: number;
}

export type Pair = [number, number];

/** Where a view's data went on its canvas. */
export interface Frame {
  /** In CSS pixels. */
  area: [left: number, top: number, right: number, bottom: number];
  spans: [x: Pair, y: Pair];
  /** The reader's start, in a view of starts. */
  start?: Pair;
}
