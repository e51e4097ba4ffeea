// A basin map from a typed formula, against fmin with a gradient written by hand.
import { gradientDescent } from "fmin/src/gradientDescent.js";
import { assertClose, basins } from "./product.js";

const CELLS = 256;
const TAU = 2 * Math.PI;

/** Each `loss` writes the gradient to its second argument, as fmin wants. */
const landscapes = {
  Himmelblau: {
    formula: "(x^2 + y - 11)^2 + (x + y^2 - 7)^2",
    eta: 0.005,
    loss(point, slope) {
      const [x, y] = [point[0], point[1]];
      const a = x * x + y - 11;
      const b = x + y * y - 7;
      slope[0] = 4 * x * a + 2 * b;
      slope[1] = 2 * a + 4 * y * b;
      return a * a + b * b;
    },
  },
  "a quartic with two wells": {
    formula: "x^4/4 - 2x^2 + xy + y^2",
    eta: 0.04,
    loss(point, slope) {
      const [x, y] = [point[0], point[1]];
      slope[0] = x * x * x - 4 * x + y;
      slope[1] = x + 2 * y;
      return (x * x * x * x) / 4 - 2 * x * x + x * y + y * y;
    },
  },
  "Rastrigin (cos)": {
    formula: "20 + x^2 + y^2 - 10cos(2 pi x) - 10cos(2 pi y)",
    eta: 0.001,
    loss(point, slope) {
      const [x, y] = [point[0], point[1]];
      slope[0] = 2 * x + 10 * TAU * Math.sin(TAU * x);
      slope[1] = 2 * y + 10 * TAU * Math.sin(TAU * y);
      return 20 + x * x + y * y - 10 * Math.cos(TAU * x) - 10 * Math.cos(TAU * y);
    },
  },
  "a bump in a bowl (exp)": {
    formula: "x^2/4 + y^2 + 4exp(-x^2 - y^2)",
    eta: 0.2,
    loss(point, slope) {
      const [x, y] = [point[0], point[1]];
      const bump = 4 * Math.exp(-x * x - y * y);
      slope[0] = x / 2 - 2 * x * bump;
      slope[1] = 2 * y - 2 * y * bump;
      return (x * x) / 4 + y * y + bump;
    },
  },
};

/** @returns {import("./duels.js").Duel} */
function duel({ formula, eta, loss }) {
  const centre = (index) => -5 + ((index + 0.5) / CELLS) * 10;
  const options = { range: [-5, 5, -5, 5], grid: [CELLS, CELLS], maxSteps: 200, stop: "gradient", tolerance: 1e-5 };
  return {
    peer: "fmin",
    goal: 2,
    ours: () => basins({ formula, eta, ...options }),
    theirs() {
      const ends = new Float64Array(2 * CELLS * CELLS);
      const settings = { learnRate: eta, maxIterations: 200 };
      for (let cell = 0; cell < CELLS * CELLS; cell++) {
        const { x } = gradientDescent(loss, [centre(cell % CELLS), centre(Math.floor(cell / CELLS))], settings);
        ends[2 * cell] = x[0];
        ends[2 * cell + 1] = x[1];
      }
      return ends;
    },
    agree({ minima, labels }, ends) {
      if (labels.filter((label) => label >= 0).length < 0.9 * labels.length) throw new Error("Too few cells converged");
      for (const [cell, label] of labels.entries()) {
        if (label >= 0) assertClose(minima[label].theta, ends.subarray(2 * cell, 2 * cell + 2), 1e-4);
      }
    },
  };
}

export const basinDuels = Object.fromEntries(
  Object.entries(landscapes).map(([name, landscape]) => [`256×256 basin map of ${name}`, () => duel(landscape)]),
);
