// Regression against a loop written by hand, and reading a table against Papa Parse.
import MersenneTwister from "mersenne-twister";
import Papa from "papaparse";
import { assertClose, loadTable, memory, run } from "./product.js";

const STEPS = 1751;

/** The points of `noisy-100`'s recipe, from NumPy's legacy stream. */
function noisyPoints(count) {
  const twister = new MersenneTwister(666);
  const x = Float64Array.from({ length: count }, () => 2 * twister.random_long());
  const normals = [];
  while (normals.length < count) {
    const [a, b] = [2 * twister.random_long() - 1, 2 * twister.random_long() - 1];
    const square = a * a + b * b;
    if (square < 1) normals.push(...[b, a].map((part) => part * Math.sqrt((-2 * Math.log(square)) / square)));
  }
  return { x, y: x.map((value, row) => value * 3 + 4 + normals[row]) };
}

/** One pass over the rows gives both the loss and the gradient. It keeps the history, as `run` does. */
function descend(x, y, tolerance) {
  const history = new Float64Array(3 * (STEPS + 1));
  let [intercept, slope, lastLoss] = [0, 0, Infinity];
  for (let step = 0; ; step++) {
    let sum = 0;
    let weighted = 0;
    let squares = 0;
    for (let row = 0; row < x.length; row++) {
      const error = intercept + slope * x[row] - y[row];
      sum += error;
      weighted += error * x[row];
      squares += error * error;
    }
    const loss = squares / x.length;
    history[3 * step] = intercept;
    history[3 * step + 1] = slope;
    history[3 * step + 2] = loss;
    if (Math.abs(loss - lastLoss) < tolerance || step === STEPS)
      return { steps: step, theta: [intercept, slope], history };
    intercept -= (0.02 * sum) / x.length;
    slope -= (0.02 * weighted) / x.length;
    lastLoss = loss;
  }
}

/**
 * With 100 rows, `run` also makes the data and solves it exactly on every call, while the loop is handed its data.
 * @returns {Promise<import("./duels.js").Duel>}
 */
export async function fitDuel(rows, goal) {
  const { x, y } = noisyPoints(rows);
  const tolerance = rows === 100 ? 1e-8 : 0;
  const data =
    rows === 100 ? "noisy-100" : await loadTable(Array.from(x, (value, row) => `${value},${y[row]}`).join("\n"));
  const textbook = { scale: "none", eta: 0.01, stop: "loss-change", tolerance, maxSteps: STEPS };
  const options = rows === 100 ? { data } : { data, ...textbook };
  return {
    peer: "a typed-array loop",
    goal,
    ours: () => run(options),
    theirs: () => descend(x, y, tolerance),
    agree: (ours, theirs) => assertClose([ours.steps, ...ours.theta], [theirs.steps, ...theirs.theta], 1e-9),
  };
}

/**
 * @param {(row: number) => string} [label] The text in a last column, which the fit leaves out.
 * @returns {import("./duels.js").Duel}
 */
export function tableDuel(label) {
  const line = (_, row) => {
    const [area, age] = [30 + 900 * Math.random(), 80 * Math.random()];
    const numbers = [area, age, 900 + 7 * area - 9 * age + 200 * Math.random()].map((value) => value.toFixed(2));
    return [...numbers, ...(label ? [label(row)] : [])].join(",");
  };
  const text = `area,age,price${label ? ",note" : ""}\n${Array.from({ length: 1e6 }, line).join("\n")}`;
  const memoryBefore = memory.buffer.byteLength;
  return {
    peer: "Papa Parse, parsing alone",
    goal: 5,
    async ours() {
      const table = await loadTable(text);
      const result = run({ data: table });
      table.free();
      return result;
    },
    theirs: () => Papa.parse(text, { dynamicTyping: true }).data,
    agree({ verdict, theta, loss, rows }, [, ...parsed]) {
      const squares = parsed.reduce(
        (sum, [area, age, price]) => sum + (theta[0] + theta[1] * area + theta[2] * age - price) ** 2,
        0,
      );
      assertClose([rows, loss, Number(verdict === "converged")], [parsed.length, squares / parsed.length, 1], 1e-9);
      if (label) return;
      // WebAssembly's memory never shrinks, so its size is its peak.
      const growth = (memory.buffer.byteLength - memoryBefore) / text.length;
      return `${Math.round(text.length / 1e6)} MB, and ${growth.toFixed(1)}× that in memory besides the text`;
    },
  };
}
