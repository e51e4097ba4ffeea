// A filled contour map with labelled levels, against Plotly.
import Plotly from "plotly.js-cartesian-dist-min";
import { assertClose } from "./product.js";

/** Plotly is given this many heights along each side, which makes fewer than ours takes. */
const SIDE = 100;

/** Never the same twice, so that neither side can reuse a map. */
const shiftFor = (turn) => 11 + turn / 1000;

/** @returns {Promise<import("./duels.js").Duel>} */
export async function bandedMapDuel() {
  document.body.innerHTML = `<gradient-descent id="ours" frame="-5,5,-5,5" theta="1,1" eta="0.01" max-steps="0" controls="none"
    style="width:640px"></gradient-descent><div id="theirs"></div>`;
  const element = document.querySelector("gradient-descent");
  await element.ready;

  const axis = Array.from({ length: SIDE }, (_, index) => -5 + (10 * index) / (SIDE - 1));
  const layout = { width: 624, height: 358, margin: { l: 40, r: 10, t: 20, b: 40 } };
  const style = { type: "contour", ncontours: 12, contours: { showlabels: true }, showscale: false };
  let loss;
  return {
    peer: "Plotly",
    goal: 4,
    isPerFrame: true,
    ours: (turn) => element.setAttribute("formula", `(x^2+y-${shiftFor(turn)})^2+(x+y^2-7)^2`),
    theirs(turn) {
      loss = (x, y) => (x * x + y - shiftFor(turn)) ** 2 + (x + y * y - 7) ** 2;
      const z = axis.map((y) => axis.map((x) => loss(x, y)));
      Plotly.react("theirs", [{ ...style, x: axis, y: axis, z }], layout, { staticPlot: true });
    },
    agree() {
      assertClose([element.result.loss], [loss(1, 1)], 1e-12);
      if (!document.querySelector("#theirs .contourlabels text")) throw new Error("Plotly labelled no level.");
    },
  };
}
