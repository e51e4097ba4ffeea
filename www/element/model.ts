import { LiveScene, type NextScene, optionName } from "../../build/wasm/descent.js";
import { withOptions } from "../module/core.ts";
import { DescentError, type Refusal } from "../module/error.ts";
import { type Report, reportOf } from "../module/report.ts";
import { type Steps, stepsOf, Work } from "../module/work.ts";
import { TIED_TO_THE_LOSS } from "./scene/actions.ts";
import { changed, differences, isSameSetUp, type Scene, type Texts, tableInUse, without } from "./scene/scene.ts";

/** A new scene is worked on at once for this many milliseconds, which is enough for any of ordinary size. */
const FIRST_SLICE = 50;
/** Bad options are refused before any long work, so a trial of some options can be shorter. */
const TRIAL_SLICE = 25;

/** Works out a scene's runs in the core. A refused option keeps its last good value, so there is always a picture. */
export class Model {
  /** What the runs on show were made from. */
  accepted: Scene = { options: {} };
  /** Why each option that is not in `accepted` was refused. */
  refusals: ReadonlyMap<string, Refusal> = new Map();
  /** The work on the scene that was last asked for. */
  work?: Work;
  /** Whether no options have been accepted yet, so that `core` is only a placeholder. */
  isBlank = true;
  /** Options for whatever a scene leaves out, where the core's own defaults do not suit. */
  defaults: Texts = {};
  #core?: LiveScene;
  #report?: Report;
  #wanted?: Scene;
  #fallback?: Scene;
  #runs = new AbortController();

  /** `onChange` is called as long work goes on, and when it ends. `core` lends the runs that it has worked out. */
  constructor(
    readonly onChange?: () => void,
    core?: LiveScene,
  ) {
    this.#core = core;
  }

  get core(): LiveScene {
    this.#core ??= new LiveScene();
    return this.#core;
  }

  get report(): Report {
    this.#report ??= reportOf(this.core, this.accepted.options);
    return this.#report;
  }

  /** Aborts once the runs on show are replaced. */
  get outdated(): AbortSignal {
    return this.#runs.signal;
  }

  /** Begins to work out a scene, unless it is the one that was last asked for. */
  update(wanted: Scene, lastGood = this.accepted): void {
    const last = this.#wanted;
    if (last && last.table === wanted.table && differences(last.options, wanted.options).length === 0) return;
    const steps = this.#acceptMost(wanted, this.#fallback ?? lastGood);
    [this.#wanted, this.#fallback] = [wanted, undefined];
    this.work?.cancel();
    this.work = new Work(steps, { firstSlice: FIRST_SLICE, onChange: this.onChange });
  }

  /** Has the next `update` work out its scene afresh. */
  retry(): void {
    this.#wanted = undefined;
    this.onChange?.();
  }

  /** The same, with `scene` as the last good one. */
  fallBackOn(scene: Scene): void {
    this.#fallback = scene;
    this.retry();
  }

  /** Why a scene would be refused, leaving aside the options other than `edited` that are refused already. */
  newRefusal(scene: Scene, edited: string): Refusal | undefined {
    const known = [...this.refusals.keys()].filter((name) => name !== edited);
    const lastGood = Object.fromEntries(known.map((name) => [name, this.accepted.options[name]]));
    const steps = this.#prepare({ ...scene, options: changed(scene.options, lastGood) }, (next) => next.free());
    let refusal: Refusal | undefined;
    function* keepRefusal(): Steps {
      refusal = yield* steps;
    }
    new Work(keepRefusal(), { firstSlice: TRIAL_SLICE }).cancel();
    return refusal;
  }

  /** Gives the core's memory back. It is blank until the next `update`. */
  release(): void {
    this.work?.cancel();
    this.#outdate();
    this.#core?.free();
    this.#core = this.#report = this.#wanted = this.work = undefined;
    this.isBlank = true;
  }

  *#acceptMost(wanted: Scene, lastGood: Scene): Steps {
    const refusals = new Map<string, Refusal>();
    this.refusals = refusals;
    let scene = wanted;
    // A refused option first goes back to its last good value, and is dropped if that fails too. So the loop ends.
    for (let refusal = yield* this.#accept(scene); refusal; refusal = yield* this.#accept(scene)) {
      const name = optionName(refusal.option.split(".")[0]) ?? refusal.option;
      const standIn = refusals.has(name) ? undefined : lastGood.options[name];
      if (!refusals.has(name)) refusals.set(name, refusal);
      if (!(name in scene.options)) {
        // Even the option's default was refused with the new loss, so the last good loss stays.
        const options = { ...lastGood.options, ...without(scene.options, TIED_TO_THE_LOSS) };
        if (yield* this.#accept({ ...lastGood, options })) yield* this.#accept(lastGood);
        return;
      }
      scene = { ...scene, options: changed(scene.options, { [name]: standIn }) };
    }
  }

  /** Shows a scene, or else returns its refusal. */
  #accept(scene: Scene): Steps<Refusal | undefined> {
    return this.#prepare(scene, (next) => {
      this.core.show(next);
      if (!isSameSetUp(scene, this.accepted)) this.#outdate();
      [this.accepted, this.#report, this.isBlank] = [scene, undefined, false];
    });
  }

  *#prepare(scene: Scene, use: (next: NextScene) => void): Steps<Refusal | undefined> {
    try {
      const given = { ...this.defaults, data: tableInUse(scene), ...scene.options };
      use(yield* stepsOf<NextScene>(withOptions(given, (options) => this.core.prepare(options))));
    } catch (error) {
      if (error instanceof DescentError) return error.refusal;
      throw error;
    }
  }

  #outdate(): void {
    // Given no reason, the browser would make an exception on every move of a drag.
    this.#runs.abort("outdated");
    this.#runs = new AbortController();
  }
}
