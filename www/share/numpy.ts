// A NumPy script that takes the same steps as the reader's run.

import type { Shown } from "../element/shown.ts";
import { count } from "../module/format.ts";
import type { RegressionReport, Settings } from "../module/report.ts";
import { fill } from "../words/index.ts";

/** The most cells of a table that a script holds. */
const MOST_CELLS = 50_000;

/** Why this run gets no script, if it gets none. */
export function whyNoScript(shown: Shown): string | undefined {
  const { settings, regression } = shown.report;
  if (settings.optimizer !== "gd") return shown.words.share.onlyPlain;
  const cells = regression && !settings.data ? regression.rows * regression.columns.length : 0;
  return cells > MOST_CELLS ? fill(shown.words.share.tooManyCells, count(MOST_CELLS)) : undefined;
}

export function numpyScript(shown: Shown): string {
  const { settings, regression, runs } = shown.report;
  const isScaled = settings.scale === "standard";
  const gradient = settings.batch
    ? `gradient(theta, (draws.random_sample(${settings.batch}) * len(y)).astype(int))`
    : "gradient(theta)";
  const paragraphs = [
    ["import numpy as np"],
    ...(regression ? leastSquares(shown, regression) : formula(shown)),
    [
      `theta = np.array([${settings.theta.join(", ")}], dtype=float)`,
      isScaled && "theta = np.r_[theta[0] + theta[1:] @ mean, theta[1:] * spread]",
      `eta = ${settings.eta}`,
      settings.batch && `draws = np.random.RandomState(${settings.seed})`,
      `for step in range(${runs[0].steps}):  # ${shown.words.script.steps}`,
      `    theta = theta - ${rate(settings)} * ${gradient}`,
    ],
    [
      'print("loss", float(loss(theta)))',
      isScaled &&
        `theta = np.r_[theta[0] - theta[1:] / spread @ mean, theta[1:] / spread]  # ${shown.words.script.ownUnits}`,
      'print("theta", theta.tolist())',
    ],
  ];
  return `${paragraphs.map((lines) => lines.filter(Boolean).join("\n")).join("\n\n")}\n`;
}

function rate({ schedule, decay, decayEvery, maxSteps }: Settings): string {
  return {
    constant: "eta",
    step: `eta * ${decay} ** (step // ${decayEvery})`,
    cosine: `eta * ((1 + np.cos(np.pi * step / ${maxSteps})) / 2)`,
  }[schedule];
}

function formula(shown: Shown): string[][] {
  const [loss, ...slopes] = shown.core.python();
  return [
    ["def loss(theta):", `    return ${loss}`],
    ["def gradient(theta):", `    return np.array([${slopes.join(", ")}])`],
  ];
}

function leastSquares(shown: Shown, regression: RegressionReport): string[][] {
  const { scale, loss, batch } = shown.report.settings;
  const [half, twice] = loss === "half-mse" ? [" / 2", ""] : ["", "2 * "];
  const [X, y] = batch ? ["X[rows]", "y[rows]"] : ["X", "y"];
  const scaling = [
    "mean, spread = x.mean(axis=0), np.where(np.ptp(x, axis=0) > 0, x.std(axis=0), 1)",
    "x = (x - mean) / spread",
  ];
  return [
    [...data(shown, regression), ...(scale === "standard" ? scaling : []), "X = np.c_[np.ones(len(y)), x]"],
    ["def loss(theta):", `    return np.mean((X @ theta - y) ** 2)${half}`],
    [`def gradient(theta${batch ? ", rows" : ""}):`, `    return ${twice}${X}.T @ (${X} @ theta - ${y}) / len(${y})`],
  ];
}

/** Lines that make `x`, with a column for each feature, and `y`. */
function data(shown: Shown, { columns, rows }: RegressionReport): string[] {
  const { data, dataSeed, points, noise } = shown.report.settings;
  const [first, second] = columns.map(({ index }) => index);
  if (data === "noisy-100") {
    return [
      `np.random.seed(${dataSeed})`,
      `x = 2 * np.random.random(size=(${points}, 1))`,
      `y = x[:, 0] * 3 + 4 + ${noise} * np.random.normal(size=${points})`,
      ...(first > second ? ["x, y = y[:, None], x[:, 0]"] : []),
    ];
  }
  return [
    // As JSON, a header has no line break with which to leave the comment.
    `table = np.array([  # ${columns.map(({ name, index }) => JSON.stringify(name || index + 1)).join(", ")}`,
    ...Array.from({ length: rows }, (_, row) => `    [${shown.core.row(row).join(", ")}],`),
    "], dtype=float)",
    "x, y = table[:, :-1], table[:, -1]",
  ];
}
