// The points of a fit with one feature, and the edits made to them. Each edit writes a table into the `data` attribute.

import type { Changes, Demo } from "../element/demo.ts";
import { DescentError } from "../module/error.ts";
import type { Pair } from "../module/report.ts";
import { currentChoice } from "./columns.ts";
import { fitIdentity, isSame, withTable } from "./info.ts";

/** The scatter plot is sure to draw every point only up to this many. */
export const MOST_POINTS = 2_000;
const MOST_UNDOS = 200;
/** The room around the points, as a share of their extent. */
const MARGIN = 0.2;

export class Points {
  all: Pair[];
  /** The axes' spans. They stand still during an edit, and grow afterwards if a point has reached an edge. */
  spans: Pair[];
  selected = 0;
  problem?: Error;
  readonly #header: string;
  #of: unknown[];
  /** For each edit, the points and the attributes as they were before it. */
  readonly #history: { points: Pair[]; selected: number; attributes: Changes }[] = [];

  constructor(readonly demo: Demo) {
    const { x, y } = currentChoice(demo);
    const rows = withTable(demo, (table) =>
      Array.from({ length: table.notes().rows }, (_, row): Pair => [table.cell(row, x[0]), table.cell(row, y)]),
    );
    this.all = rows?.filter((point) => !point.some(Number.isNaN)) ?? [];
    this.spans = framing(this.all);
    this.#of = fitIdentity(demo);
    // A name without a letter could be read back as a number.
    const heading = ({ name }: { name: string }, axis: number): string =>
      /\p{L}/u.test(name) ? `"${name.replaceAll('"', '""')}"` : "xy"[axis];
    this.#header = demo.report.regression?.columns.map(heading).join() ?? "";
  }

  /** Whether the demo has since moved on to other data. */
  get isStale(): boolean {
    return !isSame(fitIdentity(this.demo), this.#of);
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  add(point: Pair): boolean {
    return this.all.length < MOST_POINTS && this.#edit([...this.all, point], this.all.length);
  }

  /** Moves the selected point. With `continues`, the move joins the last edit, so that one Undo takes back a drag. */
  move(point: Pair, continues: boolean): boolean {
    return this.#edit(this.all.with(this.selected, point), this.selected, continues);
  }

  remove(): void {
    this.#edit(this.all.toSpliced(this.selected, 1), Math.min(this.selected, this.all.length - 2));
  }

  undo(): void {
    const before = this.#history.pop();
    if (before) this.#apply(before.attributes, before.points, before.selected);
    this.makeRoom();
  }

  makeRoom(): void {
    const isAtAnEdge = (point: Pair): boolean =>
      this.spans.some(([low, high], axis) => Math.abs((point[axis] - low) / (high - low) - 0.5) > 0.48);
    if (this.all.some(isAtAnEdge)) this.spans = framing(this.all);
    this.demo.redraw();
  }

  #edit(points: Pair[], selected: number, continues = false): boolean {
    const { demo } = this;
    const data = [this.#header, ...points].join("\n");
    const changes: Changes = { ...carriedOver(demo), data, x: "1", y: "2", decimal: undefined };
    const wanted = Object.entries({ ...demo.model.accepted, ...changes }).filter(([, value]) => value !== undefined);
    const refusal = demo.model.attempt(
      Object.fromEntries(wanted.map(([name, value]) => [name, String(value)])),
      demo.table,
    );
    if (refusal) {
      this.problem = new DescentError(refusal);
      demo.redraw();
      return false;
    }
    if (!continues) {
      const attributes = Object.keys(changes).map((name) => [name, demo.element.getAttribute(name) ?? undefined]);
      this.#history.push({ points: this.all, selected: this.selected, attributes: Object.fromEntries(attributes) });
      if (this.#history.length > MOST_UNDOS) this.#history.splice(1, 1);
    }
    this.#apply(changes, points, selected);
    return true;
  }

  #apply(changes: Changes, points: Pair[], selected: number): void {
    this.demo.change(changes);
    this.demo.sync();
    [this.all, this.selected, this.problem, this.#of] = [points, selected, undefined, fitIdentity(this.demo)];
    this.demo.redraw();
  }
}

/** A sample has defaults of its own. Its edited copy keeps them, so that only the edit changes the run. */
function carriedOver(demo: Demo): Changes {
  const { data, loss, scale, theta, eta, stop, tolerance } = demo.report.settings;
  const recipe = { points: undefined, noise: undefined, "data-seed": undefined };
  return data ? { loss, scale, theta, eta, stop, tolerance, ...recipe } : {};
}

function framing(points: Pair[]): Pair[] {
  return [0, 1].map((axis): Pair => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = MARGIN * (high - low || Math.abs(high) || 1);
    return [low - margin, high + margin];
  });
}
