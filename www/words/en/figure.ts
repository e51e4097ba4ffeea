import type { OptimizerName, Word } from "../../../build/wasm/descent.js";

/** The words that the core draws. */
export const figure: Record<Word, string> = {
  step: "step",
  steps: "steps to converge",
  predicted: "predicted",
  actual: "actual",
  scaled: "scaled",
  best: "best",
  edge: "edge of stability",
  exact: "exact fit",
  lowest: "lowest",
  "no-minimum": "no minimum reached",
  "no-target": "target not reached",
  undefined: "undefined",
  "log-scale": "log scale",
  sample: "a sample of the rows",
  working: "working…",
  column: "column",
  slope: "slope",
  intercept: "intercept",
  minimum: "minimum",
  saddle: "saddle",
  momentum: "momentum",
  start: "start",
  batch: "batch of {0}",
  "all-rows": "all rows",
  "constant-rate": "constant η",
  "step-decay": "step decay",
  "cosine-decay": "cosine decay",
  "at-step": "step {0}",
  move: "step",
};

export const optimizerNames: Record<OptimizerName, string> = {
  gd: "Plain descent",
  momentum: "Momentum",
  nesterov: "Nesterov",
  adagrad: "AdaGrad",
  rmsprop: "RMSProp",
  adam: "Adam",
};
