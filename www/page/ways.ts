// The four ways in. Each keeps its own scene while the reader is in another, and so do the lessons.

import { type Scene, tableInUse } from "../element/scene/scene.ts";
import { lessons } from "../lessons/lessons.ts";
import { sceneOf } from "../lessons/progress.ts";

const FIRST_SCENES = {
  parabola: { options: {} },
  line: { options: { data: "noisy-100" } },
  formula: { options: { objective: "himmelblau" } },
  data: { options: { data: "flats-60" } },
} satisfies Record<string, Scene>;

export type Way = keyof typeof FIRST_SCENES;
export const WAYS = Object.keys(FIRST_SCENES) as Way[];

/** The samples under “Fit a line”. The other one stands in for the reader's own data. */
export const LINE_SAMPLES = ["noisy-100", "line-20"] as const;

export function wayOf(scene: Scene): Way {
  const { options, editedSample } = scene;
  if ("formula" in options) return "formula";
  if (tableInUse(scene)) return "data";
  const data = editedSample ?? options.data;
  if (data !== undefined) return LINE_SAMPLES.some((sample) => sample === data) ? "line" : "data";
  if (options.objective === "regression" || ["points", "noise", "data-seed"].some((it) => it in options)) return "line";
  return (options.objective ?? "quadratic") === "quadratic" ? "parabola" : "formula";
}

export class Ways {
  readonly #scenes = new Map<Way | "lessons", Scene>();
  #latest: Way = "parabola";

  /** The scene that each has been left with. */
  get scenes(): Scene[] {
    return [...this.#scenes.values()];
  }

  keep(scene: Scene): void {
    if (!scene.lesson) this.#latest = wayOf(scene);
    this.#scenes.set(scene.lesson ? "lessons" : this.#latest, scene);
  }

  /** By default, the scene of the way that the reader was last in. */
  sceneOf(place: Way | "lessons" = this.#latest): Scene {
    return this.#scenes.get(place) ?? (place === "lessons" ? sceneOf(lessons[0]) : FIRST_SCENES[place]);
  }
}
