// A redraw against function-plot, and contour lines against d3-contour.
import { contours as d3Contours } from "d3-contour";
import functionPlotModule from "function-plot";
import { assertClose, contours } from "./product.js";

const functionPlot = functionPlotModule.default ?? functionPlotModule;

/** Never the same twice, so that neither side can reuse a run. */
const startFor = (turn) => turn / 1000;

/** @returns {Promise<import("./duels.js").Duel>} */
export async function redrawDuel() {
  document.body.innerHTML = '<gradient-descent id="ours" eta="0.001"></gradient-descent><div id="theirs"></div>';
  const element = document.querySelector("gradient-descent");
  element.style.width = "640px";
  await element.ready;

  const points = [];
  // function-plot reuses its chart when it is given the same options again.
  const options = {
    target: "#theirs",
    width: 624,
    height: 358,
    xAxis: { domain: [-1, 6] },
    yAxis: { domain: [-2, 12] },
    data: [
      { fn: "(x - 2.5)^2 - 1", graphType: "polyline" },
      { points, fnType: "points", graphType: "polyline" },
      { points, fnType: "points", graphType: "scatter" },
    ],
  };
  const loss = (theta) => (theta - 2.5) ** 2 - 1;
  return {
    peer: "function-plot",
    goal: 10,
    isPerFrame: true,
    ours: (turn) => element.setAttribute("theta", startFor(turn)),
    theirs(turn) {
      let theta = startFor(turn);
      points.splice(0, Infinity, [theta, loss(theta)]);
      do {
        theta -= 0.001 * (2 * (theta - 2.5));
        points.push([theta, loss(theta)]);
      } while (Math.abs(points.at(-1)[1] - points.at(-2)[1]) >= 1e-8);
      functionPlot(options);
    },
    agree() {
      const { steps, theta } = element.result;
      assertClose([steps, ...theta], [points.length - 1, points.at(-1)[0]], 1e-12);
    },
  };
}

/** @returns {import("./duels.js").Duel} */
export function contourDuel() {
  const side = 200;
  const heights = Float64Array.from({ length: side * side }, (_, index) => {
    const [x, y] = [index % side, Math.floor(index / side)].map((place) => place / 20 - 5);
    return (x * x + y - 11) ** 2 + (x + y * y - 7) ** 2;
  });
  const thresholds = Array.from({ length: 20 }, (_, level) => 1.01 * 1.4 ** level);
  const generator = d3Contours().size([side, side]).thresholds(thresholds);
  return {
    peer: "d3-contour",
    goal: 2,
    ours: () => contours(heights, side, thresholds),
    theirs: () => generator(heights),
    agree(lines, polygons) {
      // d3 closes its lines along the border, and puts a height in the middle of its cell.
      const innerLength = (points) => {
        const isInner = ([x, y]) => Math.min(x, y) > 0.001 && Math.max(x, y) < side - 1.001;
        const piece = (to, index) => [to, points[index]];
        const pieces = points
          .slice(1)
          .map(piece)
          .filter((ends) => ends.every(isInner));
        return pieces.reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0);
      };
      const pairs = (flat) =>
        Array.from({ length: flat.length / 2 }, (_, index) => flat.subarray(2 * index, 2 * index + 2));
      const total = (rings) => rings.reduce((sum, ring) => sum + innerLength(ring), 0);
      assertClose(
        thresholds.map((_, level) =>
          total(lines.filter((line) => line.level === level).map(({ points }) => pairs(points))),
        ),
        polygons.map(({ coordinates }) =>
          total(coordinates.flat().map((ring) => ring.map(([x, y]) => [x - 0.5, y - 0.5]))),
        ),
        1e-3,
      );
    },
  };
}
