// What the browser keeps with an entry of its history. It holds what an address cannot: every column of a table, and
// the scenes of the other ways in. So Reload and Back lose nothing, and none of it leaves the browser.

import { asOptions, type Scene } from "../element/scene/scene.ts";
import type { Table } from "../module/table.ts";
import { MOST_UNPACKED } from "../share/link.ts";

/** A scene as plain data. */
type Stored = Omit<Scene, "table"> & { hasSavedTable?: boolean; lastGood?: Stored };

export interface Entry {
  /** It is unset if the entry came from a link, and its scene has not been changed since. */
  id?: number;
  /** It is unset if the scene's table is too large to store. */
  scene?: Stored;
  others: Stored[];
}

export class Entries {
  /** Until a reload, a scene of any size can come back, for as long as Undo or one of the ways still has it. */
  readonly #live = new Map<Entry["id"], WeakRef<Scene>>();

  /**
   * `lastGood` has what stands in for each scene with a refused option.
   * `savedTable` is the one in a saved HTML file, which needs no storing.
   */
  constructor(
    readonly lastGood: WeakMap<Scene, Scene>,
    readonly savedTable?: Table,
  ) {}

  write(scene: Scene, others: Scene[]): Entry {
    const id = Math.random();
    this.#live.set(id, new WeakRef(scene));
    return this.withOthers({ id, scene: this.#store(scene) }, others);
  }

  withOthers(entry: Omit<Entry, "others"> | null, others: Scene[]): Entry {
    return { ...entry, others: others.flatMap((other) => this.#store(other) ?? []) };
  }

  sceneIn({ id, scene }: Entry): Scene | undefined {
    return this.#live.get(id)?.deref() ?? (scene && this.#restore(scene));
  }

  othersIn({ others = [] }: Entry): Scene[] {
    return others.map((other) => this.#restore(other));
  }

  #store(scene: Scene): Stored | undefined {
    const [stored, lastGood] = [this.#plain(scene), this.lastGood.get(scene)];
    return stored && { ...stored, lastGood: lastGood && this.#plain(lastGood) };
  }

  #plain(scene: Scene): Stored | undefined {
    const { table, ...plain } = scene;
    if (table && table === this.savedTable) return { ...plain, hasSavedTable: true };
    const options = asOptions(scene);
    return options.data?.length > MOST_UNPACKED ? undefined : { ...plain, options };
  }

  #restore({ hasSavedTable, lastGood, ...plain }: Stored): Scene {
    const scene = hasSavedTable ? { ...plain, table: this.savedTable } : plain;
    if (lastGood) this.lastGood.set(scene, this.#restore(lastGood));
    return scene;
  }
}
