// The actions on compared runs, which live in the `compare` option.

import type { Entrant } from "../../../build/wasm/descent.js";
import { type Action, set } from "./actions.ts";
import { changed, only, without } from "./scene.ts";

export const MOST_PINS = 7;

/** These options describe the picture or the search for a start, and not the run. */
const NOT_OF_ONE_RUN = ["range", "pair", "grid", "restarts"];

function compare(runs: string[]): Action {
  return set({ compare: runs.join(";") || undefined });
}

/** Keeps the reader's run as it is now, in the first colour that is free. */
export const pin: Action = (scene, report) => {
  const { runs, settings, methodOptions, given } = report;
  const colour = Array.from({ length: MOST_PINS }, (_, index) => index + 1).find((free) =>
    runs.every((run) => run.colour !== free),
  );
  if (!colour || runs.length > MOST_PINS) return scene;
  const method = without(only(given, methodOptions), NOT_OF_ONE_RUN);
  const own = Object.entries(changed(method, { theta: settings.theta, eta: settings.eta, colour }));
  return compare([...settings.compare, ["frozen", ...own.map((pair) => pair.join("="))].join("&")])(scene, report);
};

/** Removes a compared run, counted from 1. Those after it move up, so they are told to keep their colours. */
export function unpin(removed: number): Action {
  return (scene, report) => {
    const kept = report.settings.compare.flatMap((run, index) => {
      if (index + 1 === removed) return [];
      const needsColour = index + 1 > removed && !new URLSearchParams(run).has("colour");
      return [needsColour ? `${run}&colour=${report.runs[index + 1].colour}` : run];
    });
    return compare(kept)(scene, report);
  };
}

/** A race's winner becomes the reader's run, and the others are compared with it in the order in which they finish. */
export function showRace([{ optimizer, eta }, ...rivals]: Entrant[]): Action {
  return (scene, report) => {
    // The best of some restarts would be another start under another optimizer.
    const start = report.restarts && { theta: report.settings.theta };
    const won = set({ optimizer, eta, "at-step": undefined, ...start })(scene, report);
    return compare(rivals.map((rival) => `optimizer=${rival.optimizer}&eta=${rival.eta}`))(won, report);
  };
}
