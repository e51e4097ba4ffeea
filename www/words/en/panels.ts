import type {
  Convention,
  Landscape,
  Sample,
  Scale,
  Schedule,
  StopRule,
  Verdict,
  View,
} from "../../../build/wasm/descent.js";

export const viewNames: Record<View, string> = {
  landscape: "Landscape",
  surface: "3-D surface",
  basins: "Basin map",
  data: "Data",
  fit: "Fit",
  loss: "Loss",
  sweep: "Rate sweep",
  maths: "Arithmetic",
  steps: "Steps",
  result: "Result",
};

export const verdictNames: Record<Verdict, string> = {
  converged: "converged",
  stalled: "stalled",
  stationary: "stuck",
  oscillating: "oscillating",
  diverged: "diverged",
  "out-of-domain": "left the domain",
  reached: "reached the target",
  "step-limit": "out of steps",
};

export const objectiveNames: Record<Exclude<Landscape, "regression">, string> = {
  quadratic: "Parabola",
  "two-wells": "Two wells",
  ripples: "Ripples",
  plateau: "Plateau",
  valley: "Narrow valley",
  saddle: "Saddle",
  rosenbrock: "Rosenbrock",
  himmelblau: "Himmelblau",
  rastrigin: "Rastrigin",
};

export const sampleNames: Record<Sample, string> = {
  "noisy-100": "100 noisy points",
  "line-20": "20 points",
  "flats-60": "60 made-up flats",
};

export const lossNames: Record<Convention, string> = {
  mse: "Mean squared error, 1/m",
  "half-mse": "Half of it, 1/2m",
};

export const scaleNames: Record<Scale, string> = {
  standard: "Standardised",
  none: "As they are",
};

export const scheduleNames: Record<Schedule, string> = {
  constant: "Constant",
  step: "Step decay",
  cosine: "Cosine",
};

export const stopNames: Record<StopRule, string> = {
  "loss-change": "The loss barely changes",
  gradient: "Every slope is small",
  "any-gradient": "Any one slope is small (a common slip)",
  "relative-gradient": "The gradient is small beside that at 0",
  "loss-below": "The loss is below a target",
};

/** The labels of fields, under their options' names. */
export const fieldNames = {
  formula: "Or type a loss in one or two variables",
  restarts: "Random restarts",
  seed: "Seed",
  points: "Points",
  noise: "Noise",
  "data-seed": "NumPy seed",
  loss: "Loss",
  scale: "Features",
  batch: "Rows per step",
  optimizer: "Optimizer",
  momentum: "Momentum μ",
  alpha: "Smoothing α",
  beta1: "β₁",
  beta2: "β₂",
  epsilon: "ε",
  schedule: "Schedule for η",
  decay: "Multiply η by",
  "decay-every": "Every so many steps",
  stop: "Stop when",
  tolerance: "Threshold",
  "max-steps": "Step cap",
};

export const panels = {
  share: "Share",
  views: "Views",
  show: "What to show",
  arrows: "Arrows",
  residuals: "Residuals",
  logLoss: "Loss on a log scale",
  logHeight: "Height on a log scale",
  panLeft: "Pan left",
  panUp: "Pan up",
  panDown: "Pan down",
  panRight: "Pan right",
  earlierColumns: "Earlier columns",
  laterColumns: "Later columns",
  panHint:
    "On the picture, zoom with Ctrl and the wheel, a pinch, or + and −. Pan with two fingers, or with Shift and a drag or an arrow key. The keys [ and ] read the path step by step.",
  landscape: "Landscape",
  data: "Fit your own data",
  dataKinds: "a file, pasted cells or a sample",
  typed: "your formula",
  understood: "The formula as it was understood",
  stop: "Stop rule",
  needsStart: "Type another start.",
  race: "Race the optimizers",
  raceHint: "They all run from this start, each at its best rate. The one that needs the fewest steps wins.",
  searchingRates: "Trying rates…",
  winner: "★ {0} first",
  place: "{0}, #{1}",
  passedOver: "The option “{0}” was passed over. {1}",
  run: "Run",
  runs: "Runs",
  verdict: "Verdict",
  steps: "Steps",
  step: "Step",
  loss: "Loss J",
  unpin: "Remove this run",
  minima: "Minima found by {0} random starts",
  starts: "Starts",
  lowest: "lowest",
  noMinimum: "none reached",
  others: "{0} higher minima",
  limit: "Stability limit",
  coefficient: "Coefficient",
  intercept: "intercept",
  column: "column {0}",
  descent: "Descent",
  exact: "Exact",
  rows: "Rows used: {0}. Skipped for a missing cell: {1}.",
  underdetermined:
    "Some features are constant, repeat each other or outnumber the rows, so many θ fit equally well. The exact one shown shares the weight out evenly.",
  matrixForm: "In matrix form, where X has a first column of ones",
  update: "The update",
  stepNumber: "Step {0}",
  scaledNote:
    "Each feature is standardised first, as (x − mean) / sd. These are the weights of the standardised features.",
  batchNote: "Each step's gradient comes from {0} row(s), drawn at random.",
};
