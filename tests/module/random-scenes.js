// Seeded random scenes, each with a check of its minima that shares nothing with the core.

/** Park and Miller's generator: uniform on (0, 1). */
function generator(seed) {
  let state = 1 + ((seed * 2654435761) % 2147483646);
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

const unary = [
  ...["sin", "cos", "tan", "tanh", "exp", "log", "sqrt", "abs", "atan"].map((name) => [`${name}(#)`, Math[name]]),
  ...[2, 2, 2, 2, 3, 4].map((power) => [`(#)^${power}`, (a) => a ** power]),
  ["(-#)", (a) => -a],
  ["max(0,#)", (a) => Math.max(0, a)],
];
const binary = [
  ["+", (a, b) => a + b],
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
];

export function randomScene(seed) {
  const random = generator(seed);
  const pick = (...choices) => choices[Math.floor(random() * choices.length)];
  const between = (low, high) => low + random() * (high - low);
  const rarely = (value, usual) => (random() < 0.1 ? value : usual);

  /** A formula's text, and the same formula as a function. */
  function term(depth, variables) {
    if (depth === 0) {
      const [axis, shift] = [pick(...variables), pick(0, 0, 1, -2, 0.5, 30)];
      return [`(${"xy"[axis]}+${shift})`, (point) => point[axis] + shift];
    }
    const [text, value] = term(depth - 1, variables);
    if (random() < 0.6) {
      const [pattern, apply] = pick(...unary);
      return [pattern.replace("#", text), (point) => apply(value(point))];
    }
    const [[sign, apply], [otherText, other]] = [pick(...binary), term(pick(0, depth - 1), variables)];
    return [`(${text}${sign}${otherText})`, (point) => apply(value(point), other(point))];
  }

  function onAFormula() {
    const variables = pick([0], [0, 1]);
    const [terms, unit] = [variables.map(() => term(pick(1, 2, 3), variables)), rarely(10 ** pick(-12, -3, 3, 12), 1)];
    const formula = `J(${variables.map((axis) => "xy"[axis])}) = ${unit}*(${terms.map(([text]) => text).join("+")})`;
    const loss = (point) => terms.reduce((sum, [, value]) => sum + value(point), 0);
    const theta = variables.map(() => rarely(pick(0, 1, -1e3, 1e150), between(-4, 4)));
    const eta = rarely(pick(1e-12, 1, 1e300), 10 ** between(-2.5, 0) / unit);
    return { options: { formula, theta, eta }, isAtAMinimum: (point) => hasMinimumNear(loss, point) };
  }

  function onATable() {
    const [xUnit, yUnit] = [0, 0].map(() => pick(1, 1, 10 ** between(-30, 30)));
    const [offset, slope, noise] = [pick(0, 3, 2000), between(-3, 3), pick(0, 0.1, 2)];
    const xs = Array.from({ length: pick(2, 5, 30) }, () => between(-1, 1));
    const rows = xs.map((x) => [(x + offset) * xUnit, (1 + slope * x + noise * random()) * yUnit]);
    const data = `x,y\n${rows.map((row) => row.map((cell) => cell.toExponential())).join("\n")}`;
    const options = { data, scale: rarely("none"), batch: pick(null, null, 1, 4), eta: pick(null, between(0, 1.2)) };
    return { options, isAtAMinimum: (theta) => isBestLine(rows, theta) };
  }

  const scene = pick(onAFormula, onAFormula, onAFormula, onATable)();
  Object.assign(scene.options, {
    optimizer: pick("gd", "gd", "gd", "momentum", "nesterov", "adagrad", "rmsprop", "adam"),
    schedule: rarely(pick("step", "cosine")),
    stop: pick(null, null, "loss-change", "gradient", "any-gradient", rarely("relative-gradient", "loss-below")),
    tolerance: pick(null, null, rarely(0, 10 ** between(-12, 0))),
    maxSteps: pick(rarely(0, 5), 100, 1000, 1000),
    seed,
  });
  const slowView = random() < 0.01 && pick("basins", "sweep", "surface");
  const figure = {
    views: [slowView || pick("landscape", "landscape", "loss", "fit")],
    range: pick(null, "fit", rarely([-1e300, 1e300], [0, 10 ** between(-9, 9)])),
    atStep: rarely(pick(0, 3, "none")),
    lang: pick("en", "zh"),
    ...(slowView && { maxSteps: 5 }),
  };
  return { ...scene, figure };
}

/** Walks downhill by the loss alone. It escapes if that leads well out of the distance that `converged` allows. */
function walk(loss, start) {
  const reach = 0.03 + 1e-12 * Math.abs(start);
  let [place, height, stride] = [start, loss(start), 1e-4 * reach];
  while (stride > 1e-10 * reach && Math.abs(place - start) <= reach) {
    const lower = [place - stride, place + stride].find(
      (other) => loss(other) < height - 1e-13 * (1 + Math.abs(height)),
    );
    if (lower === undefined) stride /= 4;
    else [place, height, stride] = [lower, loss(lower), Math.min(1.5 * stride, 0.05 * reach)];
  }
  return { place, height, escapes: Math.abs(place - start) > reach };
}

/** In two variables, one walk follows the floor of the valley that another finds. Either may lead. */
function hasMinimumNear(loss, theta) {
  if (theta.length === 1) return !walk((x) => loss([x]), theta[0]).escapes;
  return [0, 1].some((along) => {
    const floor = (u) => walk((v) => loss(along === 0 ? [u, v] : [v, u]), theta[1 - along]);
    const { place, escapes } = walk((u) => floor(u).height, theta[along]);
    return !escapes && !floor(place).escapes;
  });
}

function isBestLine(rows, theta) {
  const mean = (value) => rows.reduce((sum, row) => sum + value(row), 0) / rows.length;
  const centre = [0, 1].map((column) => mean((row) => row[column]));
  const moment = (i, j) => mean((row) => (row[i] - centre[i]) * (row[j] - centre[j]));
  const slope = moment(0, 1) / moment(0, 0);
  // The predictions may be off by 0.5% of y's standard deviation, in the root mean square.
  const offBy = ([x]) => theta[0] + theta[1] * x - (centre[1] + slope * (x - centre[0]));
  return Math.sqrt(mean((row) => offBy(row) ** 2)) <= 0.00505 * Math.sqrt(moment(1, 1));
}
