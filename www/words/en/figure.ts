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
  height: "height: J, log scale",
  sample: "a sample of the rows",
  working: "working…",
  column: "column",
};

export const optimizerNames: Record<OptimizerName, string> = {
  gd: "Plain descent",
  momentum: "Momentum",
  nesterov: "Nesterov",
  adagrad: "AdaGrad",
  rmsprop: "RMSProp",
  adam: "Adam",
};
