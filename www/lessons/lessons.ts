// The lessons' scenes and tasks, in the order that they are taught. Their words are in www/words/.

import type { Report, RunSummary } from "../module/report.ts";
import type { Words } from "../words/index.ts";

export interface Lesson {
  /** Its name in a link. */
  id: keyof Words["lessons"];
  /** Its scene, as a link spells it. */
  scene: string;
  /** The options that "Show me" lays over the scene, as a link spells them. */
  solution: string;
  /** Whether the answer is true of the scene on show, given that the loss and the data are still the lesson's. */
  isSolved(report: Report): boolean;
}

/** The θ at the bottom of the parabola. */
const BOTTOM = 2.5;
/** The θ at the top of the hill between the two wells. */
const HILLTOP = 0.12705;
/** A loss between those of the two lowest ripples. */
const ABOVE_LOWEST_RIPPLE = -0.8;

const run = (report: Report): RunSummary => report.runs[0];
const converges = (report: Report): boolean => run(report).verdict === "converged";

/** Whether every step is the whole gradient times the same η. */
const isPlain = ({ settings }: Report): boolean =>
  settings.optimizer === "gd" && settings.schedule === "constant" && !settings.batch;

/** Whether the run takes a step from somewhere clear of the minimum, where any η would do. */
function headsFor(report: Report, ...minimum: number[]): boolean {
  const { start, steps } = run(report);
  return steps > 0 && Math.hypot(...start.map((value, index) => value - minimum[index])) > 0.05;
}

const descendsParabola = (report: Report): boolean => isPlain(report) && headsFor(report, BOTTOM);

export const lessons: Lesson[] = [
  {
    id: "first",
    scene: "theta=0.5&eta=0.1",
    solution: "theta=5",
    isSolved: (report) => descendsParabola(report) && converges(report) && run(report).start[0] > BOTTOM,
  },
  {
    id: "crawl",
    scene: "theta=0&eta=0.001",
    solution: "eta=0.05",
    isSolved: (report) => descendsParabola(report) && converges(report) && run(report).steps < 100,
  },
  {
    id: "zigzag",
    scene: "theta=0&eta=0.8",
    solution: "eta=0.5",
    isSolved: (report) => descendsParabola(report) && run(report).eta === 0.5,
  },
  {
    id: "bounce",
    scene: "theta=0&eta=1",
    solution: "theta=1.5",
    isSolved: (report) => isPlain(report) && run(report).eta === 1 && run(report).start[0] !== 0,
  },
  {
    id: "diverge",
    scene: "theta=0&eta=1.1&max-steps=10&range=fit",
    solution: "eta=0.7",
    isSolved: (report) => descendsParabola(report) && run(report).eta > 0.5 && run(report).eta < 1,
  },
  {
    id: "three-rates",
    scene: "theta=0&eta=0.1&compare=eta=0.01;eta=0.8&views=loss,landscape&loss-axis=log",
    solution: "eta=0.2",
    isSolved: (report) => descendsParabola(report) && run(report).eta === 0.2,
  },
  {
    id: "fit-100",
    scene: "data=noisy-100",
    solution: "theta=8,-0.8",
    isSolved: (report) => converges(report) && run(report).start[1] < 0,
  },
  {
    id: "fit-20",
    scene: "data=line-20",
    solution: "eta=0.015",
    isSolved: (report) => isPlain(report) && report.settings.scale === "none" && run(report).verdict === "diverged",
  },
  {
    id: "stops-too-soon",
    scene: "data=line-20&theta=-10.3,2&stop=any-gradient&range=-13,4,0,2.6",
    solution: "stop=gradient",
    isSolved: (report) => converges(report) && report.settings.stop !== "any-gradient",
  },
  {
    id: "local-minimum",
    scene: "objective=two-wells&views=basins,loss,maths",
    solution: "theta=0",
    // A long step from the right can reach the deeper well too, but not for the answer's reason.
    isSolved: (report) => converges(report) && run(report).start[0] < HILLTOP && run(report).theta[0] < HILLTOP,
  },
  {
    id: "restarts",
    scene: "objective=ripples&restarts=20",
    solution: "theta=3",
    isSolved: (report) => converges(report) && run(report).loss > ABOVE_LOWEST_RIPPLE,
  },
  {
    id: "saddle",
    scene: "objective=saddle&views=landscape,surface,loss",
    solution: "theta=2,0.01",
    isSolved: converges,
  },
  {
    id: "momentum",
    scene: "objective=valley&eta=0.02&optimizer=momentum&momentum=0.65&compare=optimizer=gd%26eta=0.038",
    solution: "momentum=0.9",
    isSolved(report) {
      const { optimizer, schedule, eta, momentum = 0 } = report.settings;
      // A much smaller η is slow because it crawls, and an unstable one never arrives.
      const swings = momentum >= 0.9 && eta >= 0.005 && eta < (report.stableBelow ?? 0) && run(report).steps > 100;
      return optimizer === "momentum" && schedule === "constant" && headsFor(report, 0, 0) && swings;
    },
  },
  {
    id: "scaling",
    scene: "data=flats-60&scale=none&eta=0.0001",
    solution: "scale=standard&eta=0.1",
    isSolved: (report) => isPlain(report) && report.settings.scale === "standard",
  },
  {
    id: "mini-batch",
    scene: "data=noisy-100&batch=2&eta=0.1&max-steps=300&compare=batch=100",
    solution: "schedule=cosine&batch=50",
    // Whether a calm run ends near enough to count as converged is down to chance, so the verdict is not asked.
    isSolved(report) {
      const { optimizer, schedule, eta, points, batch = points } = report.settings;
      const isCalmer = batch >= 10 || schedule !== "constant" || eta <= 0.03;
      return optimizer === "gd" && batch < points && isCalmer && (run(report).gap ?? Infinity) < 0.1;
    },
  },
];
