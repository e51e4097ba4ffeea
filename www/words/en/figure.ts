/** The words that the core draws, under the keys of `Word` in src/plot/theme.rs. */
export const figure = {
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
  undefined: "undefined",
  height: "height: J, log scale",
  sample: "a sample of the rows",
  working: "working…",
  column: "column",
};

export const optimizerNames = {
  gd: "Plain descent",
  momentum: "Momentum",
  nesterov: "Nesterov",
  adagrad: "AdaGrad",
  rmsprop: "RMSProp",
  adam: "Adam",
};
