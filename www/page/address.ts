// The address bar follows the scene, and Back and Forward lead to the scenes before and after.

import { currentInfo } from "../data/info.ts";
import { readAttributes } from "../element/attributes.ts";
import {
  asOptions,
  differences,
  hasSameLoss,
  isSameSetUp,
  only,
  PREFERENCES,
  type Scene,
  type Texts,
  without,
} from "../element/scene/scene.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { lessons } from "../lessons/lessons.ts";
import { sceneOf } from "../lessons/progress.ts";
import { withChosenColumns } from "../share/chosen-columns.ts";
import { isTable, type Link, lacksTable, MOST_UNPACKED, readLink, writeOptions } from "../share/link.ts";
import { Entries, type Entry } from "./entries.ts";
import type { Ways } from "./ways.ts";

/**
 * Safari refuses more than 100 writes in 30 seconds. So a burst of this many goes at once, and after that there is one
 * in each interval of this many milliseconds.
 */
const [BURST, INTERVAL] = [20, 400];
/** A row takes at least four characters, so no link can hold more rows than this. */
const MOST_ROWS = MOST_UNPACKED / 4;

/** What the browser's present entry stands for. */
export interface Arrival {
  scene: Scene;
  /** The preferences that the address asks for. */
  preferences: Texts;
  notice?: Link["notice"];
}

export class Address {
  readonly #entries: Entries;
  /** What the present entry holds. It is unset while one is being read. */
  #written?: Pick<Arrival, "scene" | "preferences">;
  /** The scene that the reader has come back to, until they go on from it. */
  #visited?: Scene;
  #isWriting = false;
  /** When the next write would be due, if there were no bursts. */
  #due = 0;

  /** `saved` is the scene of a saved HTML file. */
  constructor(
    readonly channel: Channel,
    readonly ways: Ways,
    lastGood: WeakMap<Scene, Scene>,
    readonly saved?: Scene,
  ) {
    this.#entries = new Entries(lastGood, saved?.table);
    const entry = history.state as Entry | null;
    const scenes = entry ? [this.#entries.sceneIn(entry), ...this.#entries.othersIn(entry)] : [];
    for (const scene of scenes) if (scene) ways.keep(scene);
  }

  /** Reads the entry that Back or Forward has led to. It learns what the ways hold by now, in case of a reload. */
  revisit(): Promise<Arrival> {
    history.replaceState(this.#entries.withOthers(history.state, this.ways.scenes), "");
    return this.read();
  }

  async read(): Promise<Arrival> {
    this.#written = undefined;
    const [entry, { texts, notice }] = [history.state as Entry | null, await readLink(location)];
    const [known, preferences] = [entry && this.#entries.sceneIn(entry), only(texts, PREFERENCES)];
    const arrival = known ? { scene: known } : this.#linked(without(texts, PREFERENCES), notice, entry);
    this.#written = { scene: arrival.scene, preferences };
    this.#visited = entry ? arrival.scene : undefined;
    return { ...arrival, preferences };
  }

  /** Must be called with each drawing. */
  async follow(shown: Shown): Promise<void> {
    this.#keep(shown.scene);
    if (this.#isWriting || !this.#isBehind(shown)) return;
    this.#isWriting = true;
    const wait = this.#due - performance.now() - BURST * INTERVAL;
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
    await this.#write(wait > 0 ? this.channel.now() : shown).finally(() => {
      this.#isWriting = false;
    });
    return this.follow(this.channel.now());
  }

  /** A scene that Back or Forward only passes through must not take the place of the reader's later work in its way. */
  #keep(scene: Scene): void {
    const visited = this.#visited;
    if (visited && isSameSetUp(scene, visited)) return;
    if (visited) this.ways.keep(visited);
    this.#visited = undefined;
    this.ways.keep(scene);
  }

  /** The preferences that a link asked for, and that the reader has not overruled. */
  get #preferences(): Texts {
    const given = only(readAttributes(this.channel.root.host), PREFERENCES);
    return given.controls === "all" ? without(given, ["controls"]) : given;
  }

  #linked(options: Texts, notice: Link["notice"], entry: Entry | null): Omit<Arrival, "preferences"> {
    const id = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get("lesson");
    const [lesson, isBare] = [lessons.find((known) => known.id === id), Object.keys(options).length === 0];
    // A link may name a lesson and leave the scene to it.
    if (lesson) return { scene: isBare ? sceneOf(lesson) : { options, lesson: lesson.id }, notice };
    // An entry would say so if the table that its address lacks were the saved file's. A bookmark cannot.
    const meansSaved = lacksTable(location.hash) ? !entry?.id : isBare && !notice;
    return this.saved && meansSaved ? { scene: this.saved } : { scene: { options }, notice };
  }

  /** A drag is not written until it ends, nor typing until it pauses, nor each step of a run that plays. */
  #isBehind(shown: Shown): boolean {
    const [written, { scene, isInGesture, typed, isPlaying, work }] = [this.#written, shown];
    if (!written || isInGesture || (typed && !typed.hasPaused)) return false;
    // Until a table has been fitted, nobody knows which of its columns to leave out.
    if (work?.state !== "finished" && asOptions(scene).data !== asOptions(shown.accepted).data && hasTable(scene))
      return false;
    const hasMoved = !isPlaying && scene.options["at-step"] !== written.scene.options["at-step"];
    const prefersOther = differences(this.#preferences, written.preferences).length > 0;
    return hasMoved || prefersOther || !isSameSetUp(scene, written.scene);
  }

  async #write(shown: Shown): Promise<void> {
    const [written, { scene }] = [this.#written, shown];
    if (!written || !this.#isBehind(shown)) return;
    const preferences = this.#preferences;
    const query = await writeOptions({
      ...(scene.lesson && { lesson: scene.lesson }),
      ...(await published(shown)),
      ...preferences,
    });
    // Meanwhile, the reader may have gone to another entry.
    if (this.#written !== written) return;
    // Another loss or lesson is a place for Back to return from. A smaller change only updates the entry.
    const isNewPlace = !hasSameLoss(scene, written.scene) || scene.lesson !== written.scene.lesson;
    const entry = this.#entries.write(
      scene,
      this.ways.scenes.filter((other) => other !== scene),
    );
    history[isNewPlace ? "pushState" : "replaceState"](entry, "", location.pathname + query);
    this.#written = { scene, preferences };
    this.#due = Math.max(this.#due, performance.now()) + INTERVAL;
  }
}

function hasTable(scene: Scene): boolean {
  return Boolean(scene.table) || isTable(scene.options.data);
}

/** People copy the address as they would a link, so it too holds only a table's chosen columns. */
async function published(shown: Shown): Promise<Texts> {
  const options = asOptions(shown.scene);
  const isOnShow = options.data === asOptions(shown.accepted).data;
  return isOnShow && (currentInfo(shown)?.rows ?? 0) <= MOST_ROWS ? withChosenColumns(shown, options) : options;
}
