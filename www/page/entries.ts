// What the browser keeps with an entry of its history. It holds what an address cannot: every column of a table, and
// the scenes of the other ways in. So Reload and Back lose nothing, and none of it leaves the browser.

import { asOptions, type Scene } from "../element/scene/scene.ts";
import type { Table } from "../module/table.ts";
import { MOST_UNPACKED } from "../share/link.ts";

/** A scene as plain data. */
type Stored = Omit<Scene, "table"> & { hasSavedTable?: boolean };

export interface Entry {
  id: number;
  /** It is unset if the scene's table is too large to store. */
  scene?: Stored;
  others: Stored[];
}

export class Entries {
  /** Until a reload, a scene of any size can come back, for as long as Undo or one of the ways still has it. */
  readonly #live = new Map<number, WeakRef<Scene>>();

  /** `savedTable` is the one in a saved HTML file, which needs no storing. */
  constructor(readonly savedTable?: Table) {}

  write(scene: Scene, others: Scene[]): Entry {
    const id = Math.random();
    this.#live.set(id, new WeakRef(scene));
    return { id, scene: this.#store(scene), others: others.flatMap((other) => this.#store(other) ?? []) };
  }

  sceneIn({ id, scene }: Entry): Scene | undefined {
    return this.#live.get(id)?.deref() ?? (scene && this.#restore(scene));
  }

  othersIn({ others = [] }: Entry): Scene[] {
    return others.map((other) => this.#restore(other));
  }

  #store(scene: Scene): Stored | undefined {
    const { table, ...plain } = scene;
    if (table && table === this.savedTable) return { ...plain, hasSavedTable: true };
    const options = asOptions(scene);
    return options.data?.length > MOST_UNPACKED ? undefined : { ...plain, options };
  }

  #restore({ hasSavedTable, ...scene }: Stored): Scene {
    return hasSavedTable ? { ...scene, table: this.savedTable } : scene;
  }
}
