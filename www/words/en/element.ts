export const element = {
  rate: "Learning rate",
  rateSlider: "Learning rate η, slider",
  limit: "limit {0}",
  start: "Start",
  marker: "Start marker",
  dragMe: "drag me",
  random: "Random",
  pin: "Pin",
  pinHint: "Keep this run, to compare another with it",
  reset: "Back to the start",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  end: "Jump to the end",
  scrubber: "Step shown",
  fitView: "Show the whole run",
  resetView: "Reset view",
  noRemedy: "No fix was found.",
  bareLandscape: "The loss landscape.",
  cannotLoad: "The demo could not load: {0}",
  forbidden: "This page's Content-Security-Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  unsupported: "This browser does not run WebAssembly.",
};

const lowerRate = "Lower η";
const otherStart = "Try a better start";
const decayRate = "Let η decay";

/** The button that mends each cause. */
export const remedies = {
  "local-minimum": otherStart,
  "rate-too-high": lowerRate,
  "rate-too-low": "Raise η",
  "rate-decayed": "Hold η constant",
  "too-few-steps": "Allow more steps",
  "loose-tolerance": "Tighten the rule",
  "one-component": "Check every slope",
  "unequal-scales": "Scale the features",
  "ill-conditioned": "Add momentum",
  flat: otherStart,
  perched: otherStart,
  kink: decayRate,
  noise: decayRate,
  unbounded: otherStart,
  overstep: lowerRate,
};

/** What each picture shows, for those who cannot see it. */
export const descriptions = {
  landscape: "The loss landscape, with the path of the descent.",
  surface: "The loss as a surface, with the path on it. Arrow keys turn it.",
  data: "A scatter plot of the data.",
  fit: "The data, and the fit at the step shown.",
  loss: "The loss at each step.",
  basins: "Every start, coloured by the minimum that it reaches.",
  sweep: "The steps needed to converge at each learning rate.",
};
