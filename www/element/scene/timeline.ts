import { isSameSetUp, type Scene } from "./scene.ts";

const MOST_UNDOS = 500;
/** The characters of data that earlier scenes may keep in memory. It is enough for two tables of the largest size. */
const MOST_CHARACTERS = 250e6;

/** The scenes that a reader has been through, and the draft that is still being typed or dragged. */
export class Timeline {
  #past: Scene[] = [];
  #future: Scene[] = [];
  #present: Scene = { options: {} };
  #draft?: Scene;

  /** The scene to show. */
  get scene(): Scene {
    return this.#draft ?? this.#present;
  }

  /** The scene as it was before the draft. */
  get settled(): Scene {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0 || !isSameSetUp(this.scene, this.#present);
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Shows a scene without keeping it yet. `undefined` goes back to the settled one. */
  draft(scene: Scene | undefined): void {
    this.#draft = scene;
  }

  /** Keeps the draft, as one step for Undo. */
  settle(): void {
    const { scene } = this;
    if (!isSameSetUp(scene, this.#present)) {
      [this.#past, this.#future] = [withinLimits([...this.#past, this.#present]), []];
    }
    [this.#present, this.#draft] = [scene, undefined];
  }

  /** Makes a change that is no edit of the reader's, such as a script's or the playing of a run. */
  amend(change: (scene: Scene) => Scene): void {
    this.#present = change(this.#present);
    this.#draft &&= change(this.#draft);
  }

  undo(): void {
    this.settle();
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.settle();
    this.#travel(this.#future, this.#past);
  }

  #travel(from: Scene[], to: Scene[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.#present);
    this.#present = next;
  }
}

/** The latest scenes that fit the limits. A table counts once, however many scenes in a row have it. */
function withinLimits(scenes: Scene[]): Scene[] {
  const data = (scene?: Scene): string => scene?.table?.text ?? scene?.options.data ?? "";
  let characters = 0;
  const lastDropped = scenes.findLastIndex((scene, index) => {
    if (data(scene) !== data(scenes[index + 1])) characters += data(scene).length;
    return characters > MOST_CHARACTERS || scenes.length - index > MOST_UNDOS;
  });
  return scenes.slice(lastDropped + 1);
}
