// Pinned runs, which live in the `compare` attribute.

import type { Settings } from "../report.ts";
import type { Optimizer } from "../types.ts";
import type { Demo } from "./demo.ts";

export const MOST_PINS = 7;

/** The options that each optimizer has of its own. */
export const PARAMETERS = {
  gd: [],
  momentum: ["momentum"],
  nesterov: ["momentum"],
  adagrad: ["epsilon"],
  rmsprop: ["alpha", "epsilon"],
  adam: ["beta1", "beta2", "epsilon"],
} as const satisfies Record<Optimizer, readonly (keyof Settings)[]>;

export function setPins(demo: Demo, pins: string[]): void {
  demo.change({ compare: pins.join(";") || undefined });
}

/** Pins the current run. The pin lists every option that affects the run, so later changes do not move it. */
export function pin(demo: Demo): void {
  demo.sync();
  const { settings, regression } = demo.report;
  const { theta, eta, optimizer, schedule, decay, decayEvery, batch, seed } = settings;
  const named = {
    theta,
    eta,
    optimizer,
    ...Object.fromEntries(PARAMETERS[optimizer].map((name) => [name, settings[name]])),
    schedule,
    ...(schedule === "step" && { decay, "decay-every": decayEvery }),
    ...(regression && { batch: batch ?? regression.rows }),
    ...(batch && { seed }),
  };
  const overrides = Object.entries(named).map(([name, value]) => `${name}=${value}`);
  setPins(demo, [...settings.compare, overrides.join("&")]);
}
