// What the core tells the element about a scene. The types are generated from src/wasm/report.rs.

import type {
  FigureOptions,
  FunctionOptions,
  LiveScene,
  MethodOptions,
  SceneReport,
} from "../../build/wasm/descent.js";

export type { Frame, RegressionReport, RunSummary } from "../../build/wasm/descent.js";

export type Pair = [number, number];

type AllOptions = FunctionOptions & MethodOptions & FigureOptions;
type AlwaysKnown = "theta" | "eta" | "optimizer" | "stop" | "tolerance" | "pair" | "points" | "noise" | "dataSeed";

/** The value that each option has, whether or not it was given. */
export type Settings = AllOptions & { [Name in AlwaysKnown]: NonNullable<AllOptions[Name]> };

export interface Report extends Omit<SceneReport, "settings"> {
  settings: Settings;
  /** The step that the options ask for, if they ask for one. */
  atStep?: number;
  /** The options that were given and accepted, as text. */
  given: Readonly<Record<string, string>>;
  /** The names of all the options that decide how descent moves, as links spell them. */
  methodOptions: string[];
}

export function reportOf(scene: LiveScene, given: Report["given"] = {}): Report {
  const report = scene.report();
  const parameters = Object.fromEntries(report.optimizer.parameters.map(([option, , value]) => [option, value]));
  const settings: Settings = Object.assign({}, ...report.settings, parameters);
  const methodOptions = Object.keys(report.settings[1]).map((name) => name.replace(/[A-Z]/g, "-$&").toLowerCase());
  return {
    ...report,
    settings,
    given,
    methodOptions,
    atStep: settings.atStep === "none" ? undefined : settings.atStep,
  };
}
