// Pinned runs, which live in the `compare` attribute.

import type { Demo } from "../demo.ts";

export const MOST_PINS = 7;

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
    ...Object.fromEntries(demo.report.optimizer.parameters.map(([name, , value]) => [name, value])),
    schedule,
    ...(schedule === "step" && { decay, "decay-every": decayEvery }),
    ...(regression && { batch: batch ?? regression.rows }),
    ...(batch && { seed }),
  };
  const overrides = Object.entries(named).map(([name, value]) => `${name}=${value}`);
  setPins(demo, [...settings.compare, overrides.join("&")]);
}
