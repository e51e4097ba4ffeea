import type { PictureView } from "../module/types.ts";
import { english } from "../words/index.ts";
import { readAttributes, writeAttributes } from "./attributes.ts";
import { Model } from "./model.ts";
import type { Picture } from "./pictures/picture.ts";
import { Player } from "./player.ts";
import type { Action } from "./scene/actions.ts";
import { changed, differences, only, PREFERENCES, type Scene, type Texts, without } from "./scene/scene.ts";
import { Timeline } from "./scene/timeline.ts";
import type { Channel, Shown } from "./shown.ts";
import { Source } from "./source.ts";
import { Typing } from "./typing.ts";

/** One element's state. Actions come in through `channel`, and what to draw goes out as `shown`. */
export class Demo {
  readonly timeline = new Timeline();
  readonly model = new Model(() => this.redraw());
  readonly player = new Player(this);
  readonly source = new Source(this);
  readonly pictures = new Map<PictureView, Picture>();
  readonly channel: Channel;
  /** What stood in for each scene that has a refused option, so that going back to one shows the same picture. */
  readonly lastGood = new WeakMap<Scene, Scene>();
  look: Pick<Shown, "words" | "colours"> = { words: english, colours: new Map() };
  /** It is shown until the reader changes the scene. */
  notice?: Shown["notice"];
  isTouched = false;
  isInGesture = false;
  readonly #typing = new Typing(this);
  readonly #owned = new Map<unknown, unknown>();
  #preferences: Texts = {};

  constructor(
    readonly element: HTMLElement,
    readonly root: ShadowRoot,
    /** Asks for a drawing in the next frame. */
    readonly redraw: () => void,
  ) {
    this.channel = {
      send: (action) => this.#send(action),
      beginGesture: () => {
        this.#typing.finish();
        this.isInGesture = true;
      },
      endGesture: () => {
        if (this.isInGesture) this.edit((timeline) => timeline.settle());
        this.isInGesture = false;
      },
      undo: () => this.#travel("undo"),
      redo: () => this.#travel("redo"),
      player: this.player,
      typing: this.#typing,
      rerun: () => this.model.retry(),
      redraw,
      now: () => this.sync().shown,
      own: <State>(Kind: new (channel: Channel) => State) => {
        if (!this.#owned.has(Kind)) this.#owned.set(Kind, new Kind(this.channel));
        return this.#owned.get(Kind) as State;
      },
      picture: (view) => this.pictures.get(view),
      root,
    };
  }

  get shown(): Shown {
    const { scene, canUndo, canRedo } = this.timeline;
    const { accepted, refusals, report, core, outdated, work, isBlank } = this.model;
    const steps = Math.max(...report.runs.map((run) => run.steps));
    return {
      ...{ scene, canUndo, canRedo, notice: this.notice, source: this.source.state },
      ...{ typed: this.#typing.typed, hushed: this.#typing.hushed },
      ...{ accepted, refusals, report, core, outdated, work, isBlank, explained: new Set() },
      ...{ step: Math.min(report.atStep ?? Infinity, steps), steps, isPlaying: this.player.isPlaying },
      ...{ isTouched: this.isTouched, isInGesture: this.isInGesture, ...this.look },
    };
  }

  /** Brings the runs up to date with the scene. */
  sync(): this {
    this.source.follow();
    this.#takeInAttributes();
    const [{ model }, { scene }] = [this, this.timeline];
    model.update(this.withPreferences(scene), this.lastGood.get(scene));
    if (model.refusals.size > 0 && model.work?.state === "finished") this.lastGood.set(scene, model.accepted);
    return this;
  }

  withPreferences(scene: Scene): Scene {
    return { options: { ...scene.options, ...this.#preferences }, table: scene.table };
  }

  /** Changes the timeline on the reader's behalf, and sends the page a `change` event. */
  edit(change: (timeline: Timeline) => void): void {
    const detail = this.#mirror(change);
    if (Object.keys(detail).length === 0) return;
    this.isTouched = true;
    this.notice = undefined;
    this.element.dispatchEvent(new CustomEvent("change", { bubbles: true, detail }));
  }

  /** Changes the scene in a way that is not the reader's doing, and so is neither told of nor undone. */
  amend(change: (scene: Scene) => Scene): void {
    this.#mirror((timeline) => timeline.amend(change));
  }

  #send(action: Action): void {
    this.#typing.finish();
    // Within a gesture, working out the runs waits for the frame, as moves may come faster than frames do.
    if (!this.isInGesture) this.sync();
    this.edit((timeline) => {
      timeline.draft(action(timeline.scene, this.model.report));
      if (!this.isInGesture) timeline.settle();
    });
  }

  #travel(way: "undo" | "redo"): void {
    this.#typing.finish();
    this.edit((timeline) => timeline[way]());
  }

  /** Makes a change, and writes it into the attributes. Returns the new text of each that it changed. */
  #mirror(change: (timeline: Timeline) => void): Record<string, string | null> {
    this.#takeInAttributes();
    const before = this.timeline.scene;
    change(this.timeline);
    const { options, table } = this.timeline.scene;
    const names = differences(before.options, options);
    writeAttributes(this.element, names, options);
    this.redraw();
    // A large table is in no attribute, but the page must still hear that the data changed.
    if (table !== before.table) names.push("data");
    return Object.fromEntries(names.map((name) => [name, options[name] ?? null]));
  }

  /** Takes whatever a script has written into the scene. */
  #takeInAttributes(): void {
    const texts = readAttributes(this.element);
    this.#preferences = only(texts, PREFERENCES);
    const names = differences(this.timeline.scene.options, without(texts, PREFERENCES));
    if (names.length === 0) return;
    const changes = Object.fromEntries(names.map((name) => [name, texts[name]]));
    this.timeline.amend((scene) => ({ ...scene, options: changed(scene.options, changes) }));
  }
}
