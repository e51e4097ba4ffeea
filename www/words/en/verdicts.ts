import type { Cause, Verdict } from "../../../build/wasm/descent.js";

/** {0} is the steps taken, {1} is “θ = …”, and {2} is the loss. */
export const verdicts: Record<Verdict, string> = {
  converged: "Converged in {0} to {1}, where J\u00a0=\u00a0{2}",
  stalled: "Stalled after {0} at {1}, short of a minimum",
  stationary: "Stuck after {0} at {1}, which is no minimum",
  oscillating: "Still swinging after {0}, and getting no nearer",
  diverged: "Diverged, running away to {1} in {0}",
  "out-of-domain": "Stopped after {0}, about to leave the formula's domain",
  reached: "Reached the target in {0}, with J\u00a0=\u00a0{2} at {1}",
  "step-limit": "Stopped at the cap of {0}, at {1}",
};

/** {0} is η, and {1} is the figure that the core gives with the cause. */
export const causes: Record<Cause, string> = {
  "local-minimum": "a local minimum, with lower ground elsewhere",
  "rate-too-high": "η\u00a0=\u00a0{0} overshoots on slopes this steep",
  "past-the-limit": "η\u00a0=\u00a0{0} is too high, as the stability limit is {1}",
  overshoots: "η\u00a0=\u00a0{0} overshoots at every step, so it closes in only slowly",
  thrown: "at step {1}, one steep slope threw it far past the low ground",
  "steps-do-not-shrink": "this optimizer's steps stay about η long, even at the bottom",
  "target-too-low": "the target is out of reach, as J is {1} at the minimum",
  "narrow-valley": "the valley's steep walls keep η too small for its gentle floor",
  "flat-bottom": "the bottom is so flat that the slope fades long before it",
  inflection: "the slope fades at an inflection, though the ground falls on beyond it",
  "rate-too-low": "η\u00a0=\u00a0{0} makes the steps too small",
  "rate-decayed": "the schedule shrank η too soon",
  "too-few-steps": "the stop rule had not fired yet",
  "loose-tolerance": "the stop rule is too easily met",
  "one-component": "the rule fired when only one slope was small",
  "unequal-scales": "no η suits features so unequal in scale",
  "ill-conditioned": "the features nearly repeat each other, so use the exact fit",
  flat: "the ground is almost flat here",
  perched: "a hilltop or a saddle has no slope to follow",
  kink: "fixed steps keep jumping across a sharp corner",
  noise: "the noise of mini-batches jolts it around the minimum",
  unbounded: "the loss falls without end that way",
  overstep: "a step at η\u00a0=\u00a0{0} goes over the edge",
};

export const sentences = {
  oneStep: "{0} step",
  steps: "{0} steps",
  overflows: "Diverged at once, as the first step overflows",
  plain: "{0}.",
  withCause: "{0}: {1}.",
  stoppedNear: "Stopped at the cap of {0}, at {1}, off the best fit by {2}% of y's standard deviation",
  onACurve: "Step {0}: at {1}, the loss is {2} and the slope is {3}.",
  onAMap: "Step {0}: at {1}, the loss is {2} and the gradient is {3}.",
  onAScaledMap: "Step {0}: at {1}, the loss is {2} and the gradient is {3}. η applies to the scaled features.",
  scaledSetup: "From {0}, η\u00a0=\u00a0{1} on the scaled features. ",
  setup: "From {0}, η\u00a0=\u00a0{1}. ",
};
