// The points of a fit with one feature, while they are edited. Each edit writes a table into the scene.

import { editPoints } from "../element/scene/actions.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { run } from "../module/api.ts";
import type { Pair } from "../module/report.ts";
import { currentChoice } from "./columns.ts";
import { fitIdentity, isSame, withTable } from "./info.ts";

/** The scatter plot is sure to draw every point only up to this many. */
export const MOST_POINTS = 2_000;
/** The room around the points, as a share of their extent. */
const MARGIN = 0.2;

export class Points {
  all: Pair[] = [];
  /** The axes' spans. They stand still during an edit, and grow afterwards if a point has reached an edge. */
  spans: Pair[] = [];
  selected = 0;
  problem?: Error;
  #header = "";
  #of?: unknown[];

  constructor(readonly channel: Channel) {}

  /** Reads the points again if something other than an edit, such as Undo, has changed the data. */
  follow(shown: Shown): this {
    if (isSame(fitIdentity(shown), this.#of)) return this;
    const [{ x, y }, was = [0, 0]] = [currentChoice(shown), this.all[this.selected]];
    const rows = withTable(shown, (table) =>
      Array.from({ length: table.notes().rows }, (_, row): Pair => [table.cell(row, x[0]), table.cell(row, y)]),
    );
    this.all = rows?.filter((point) => !point.some(Number.isNaN)) ?? [];
    const distances = this.all.map(([x, y]) => Math.hypot(x - was[0], y - was[1]));
    [this.selected, this.problem, this.#of] = [
      distances.indexOf(Math.min(...distances)),
      undefined,
      fitIdentity(shown),
    ];
    // A name without a letter could be read back as a number.
    const heading = ({ name }: { name: string }, axis: number): string =>
      /\p{L}/u.test(name) ? `"${name.replaceAll('"', '""')}"` : "xy"[axis];
    this.#header = shown.report.regression?.columns.map(heading).join() ?? "";

    const length = ([low, high]: Pair): number => high - low;
    const snug = framing(this.all);
    const isLoose = snug.some((span, axis) => !this.spans[axis] || length(this.spans[axis]) > 3 * length(span));
    if (isLoose || this.#reachesAnEdge) this.spans = snug;
    return this;
  }

  add(point: Pair): boolean {
    return this.all.length < MOST_POINTS && this.#edit([...this.all, point], this.all.length);
  }

  /** Moves the selected point. */
  move(point: Pair): void {
    this.#edit(this.all.with(this.selected, point), this.selected);
  }

  remove(): void {
    this.#edit(this.all.toSpliced(this.selected, 1), Math.min(this.selected, this.all.length - 2));
  }

  makeRoom(): void {
    if (this.#reachesAnEdge) this.spans = framing(this.all);
    this.channel.redraw();
  }

  get #reachesAnEdge(): boolean {
    const isAtAnEdge = (point: Pair): boolean =>
      this.spans.some(([low, high], axis) => Math.abs((point[axis] - low) / (high - low) - 0.5) > 0.48);
    return this.all.some(isAtAnEdge);
  }

  #edit(points: Pair[], selected: number): boolean {
    const { send, now, redraw } = this.channel;
    const data = [this.#header, ...points].join("\n");
    redraw();
    try {
      run({ data, x: [1], y: 2, maxSteps: 0 });
    } catch (refusal) {
      this.problem = refusal as Error;
      return false;
    }
    send(editPoints(data));
    [this.all, this.selected, this.problem, this.#of] = [points, selected, undefined, fitIdentity(now())];
    return true;
  }
}

function framing(points: Pair[]): Pair[] {
  return [0, 1].map((axis): Pair => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const margin = MARGIN * (high - low || Math.abs(high) || 1);
    return [low - margin, high + margin];
  });
}
