// What a reader can do to a scene. Each action is a function from one scene to the next.

import type { Pair, Report } from "../../module/report.ts";
import type { Table } from "../../module/table.ts";
import type { View } from "../../module/types.ts";
import { type Changes, changed, OF_THE_LOSS, only, type Scene, type Texts, without } from "./scene.ts";

/** `report` describes the scene as it is shown, with every default filled in. */
export type Action = (scene: Scene, report: Report) => Scene;
export type Send = (action: Action) => void;

/** These options only make sense for the columns, or for the number of variables, that they were chosen with. */
const TIED_TO_THE_VARIABLES = ["theta", "range", "frame", "pair", "compare", "at-step"];
/** These suit any formula, though not a fit of data. */
const OF_A_FORMULA = ["eta", "restarts", "stop", "tolerance", "max-steps"];
/** The options that are reset along with the loss, since their values only made sense for the old one. */
export const TIED_TO_THE_LOSS = [...OF_THE_LOSS, ...TIED_TO_THE_VARIABLES, ...OF_A_FORMULA, "scale", "batch"];

/** A table of up to this many characters goes in the `data` option, and so in an attribute. */
const SMALL_TABLE = 20_000;

/** Gives options new values. */
export function set(changes: Changes): Action {
  return (scene, { isTuned, settings }) => {
    // On a tuned formula, the default start and rate depend on each other. Changing one must not make the other jump.
    const held = (name: "theta" | "eta", other: string): Changes | false =>
      isTuned && changes[other] !== undefined && !(name in scene.options) && { [name]: settings[name] };
    const options = changed(scene.options, { ...held("eta", "theta"), ...held("theta", "eta"), ...changes });
    return { ...scene, options };
  };
}

/** Puts another scene in the place of this one. */
export function open(scene: Scene): Action {
  return () => scene;
}

/** Switches to another loss, and resets what was tied to the old one. */
export function chooseLoss(loss: Texts): Action {
  return ({ options, lesson }, { regression, settings }) => {
    // Where the reader chooses the views, a switch from a formula to data resets them, so that the fit is shown.
    const resetsViews = "data" in loss && !regression && settings.controls?.includes("all");
    const kept = without(options, resetsViews ? [...TIED_TO_THE_LOSS, "views"] : TIED_TO_THE_LOSS);
    return { options: { ...kept, ...loss }, lesson };
  };
}

/**
 * Switches to a typed formula that has so many variables. The start, the pins and the zoom stay while that number does.
 * A formula that cannot be read has no such number, and changes nothing else.
 */
export function typeFormula(formula: string, variables: number | undefined): Action {
  return (scene, report) => {
    if (formula === report.settings.formula) return set({ formula: report.given.formula })(scene, report);
    if (variables === undefined) return set({ formula })(scene, report);
    const kept = [...OF_A_FORMULA, ...(variables === report.symbols.length ? TIED_TO_THE_VARIABLES : [])];
    return chooseLoss({ ...only(scene.options, report.regression ? [] : kept), formula })(scene, report);
  };
}

/** Fits a table that the reader has brought, and shows its fit and its result. */
export function fitTable(table: Table, columns: Texts, fileName?: string): Action {
  return (scene, report) => {
    const { options } = chooseLoss({ data: table.text, ...columns })(scene, report);
    const isChosen = "views" in options || !report.settings.controls?.includes("all");
    const views: View[] = isChosen ? [...report.views] : ["landscape", "loss", "maths"];
    if (!views.includes("fit") && !views.includes("data")) views.splice(1, 0, "fit");
    const shown = { ...options, views: [...new Set([...views, "result"])].join() };
    const isSmall = table.text.length <= SMALL_TABLE;
    return isSmall ? { options: shown, fileName } : { options: without(shown, ["data"]), table, fileName };
  };
}

/** Fits other columns of the same table, or reads them another way. */
export function chooseColumns(columns: Texts): Action {
  return (scene) => ({
    ...scene,
    options: { ...without(scene.options, [...TIED_TO_THE_VARIABLES, "eta"]), ...columns },
  });
}

/** Rates and frames are in the features' units, so those chosen for one scaling would mislead in the other. */
export function rescale(scale: string): Action {
  return set({ scale, eta: undefined, range: undefined, frame: undefined, compare: undefined, "at-step": undefined });
}

/** Replaces the data by a table of edited points. */
export function editPoints(data: string): Action {
  return (scene, { settings }) => {
    // A sample has defaults of its own. Its edited copy keeps them, so that only the edit changes the run.
    const { data: sample, loss, scale, theta, eta, stop, tolerance } = settings;
    const defaults = sample ? { loss, scale, theta, eta, stop, tolerance } : {};
    const others = without(scene.options, ["points", "noise", "data-seed", "decimal"]);
    const options = changed(others, { ...defaults, data, x: 1, y: 2 });
    return { ...scene, options, table: undefined, editedSample: sample ?? scene.editedSample };
  };
}

/** Shows these spans of the landscape. A zoom so deep or so wide that numbers cannot hold it changes nothing. */
export function showSpans(spans: Pair[]): Action {
  const digits = ([low, high]: Pair): number => Math.log10(Math.max(-low, high) / (high - low)) + 5;
  if (!spans.every((span) => digits(span) < 14 && span[1] - span[0] < 1e300)) return set({});
  return set({ frame: spans.flatMap((span) => span.map((end) => Number(end.toPrecision(digits(span))))) });
}
