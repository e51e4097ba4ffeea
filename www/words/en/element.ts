import type { Obstacle } from "../../../build/wasm/descent.js";
import type { PictureView } from "../../module/types.ts";

export const element = {
  title: "Gradient descent",
  rate: "Learning rate",
  rateSlider: "Learning rate η, slider",
  limit: "limit {0}",
  start: "Start",
  marker: "Start marker",
  leftEnd: "Left end of the starting line",
  rightEnd: "Right end of the starting line",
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
  undo: "Undo",
  redo: "Redo",
  scrubber: "Step shown",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fitView: "Show the whole run",
  resetView: "Reset view",
  fix: "Use {0}",
  searching: "Looking for a fix…",
  running: "Running…",
  cancel: "Cancel",
  cancelled: "The run was cancelled.",
  cancelledSince: "Cancelled. This is still the earlier run.",
  runAgain: "Try again",
  runShorter: "Run only {0} steps",
  bareLandscape: "The loss landscape.",
  cannotLoad: "The demo could not load: {0}",
  forbidden: "This page's Content-Security-Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
  unsupported: "This browser does not run WebAssembly.",
};

/** The things that a fix may change, under an option's name, or under its name and value. {0} is the value. */
export const changes = {
  eta: "η\u00a0=\u00a0{0}",
  theta: "a start at {0}",
  "max-steps": "up to {0} steps",
  tolerance: "a threshold of {0}",
  batch: "{0} rows per step",
  momentum: "μ\u00a0=\u00a0{0}",
  "optimizer=momentum": "momentum",
  "scale=standard": "scaled features",
  "schedule=constant": "a constant η",
  "schedule=cosine": "a decaying η",
  "stop=gradient": "a rule on every slope",
  "stop=loss-change": "the usual stop rule",
};

/** Why there is no fix. */
export const obstacles: Record<Obstacle, string> = {
  "no-minimum": "No setting helps, since no minimum that descent can settle in was found.",
  "no-lower-minimum": "No start that was tried leads to a lower minimum.",
  collinear: "No rate suits such features. Leave one of them out.",
  "too-long": "This run is too long to search for a fix.",
  "nothing-worked": "None of the changes that were tried makes it converge.",
};

/** What each picture shows, for those who cannot see it. */
export const descriptions: Record<PictureView, string> = {
  landscape: "The loss landscape, with the path of the descent.",
  surface: "The loss as a surface, with the path on it. Arrow keys turn it.",
  data: "A scatter plot of the data.",
  fit: "The data, and the fit at the step shown.",
  loss: "The loss at each step.",
  basins: "Every start, coloured by the minimum that it reaches.",
  sweep: "The steps needed to converge at each learning rate.",
};
