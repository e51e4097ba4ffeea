// Long work in the core, which goes on between frames and can be cancelled.

import type { Job } from "../../build/wasm/descent.js";
import { DescentError } from "./error.ts";
import { nextTask, SLICE, workFor } from "./slices.ts";

/** Work that pauses often. At each pause it yields the fraction that is done. */
export type Steps<Result = void> = Generator<number, Result>;

/** Work that takes longer than this many milliseconds shows its progress, which is then redrawn this often. */
const NOTICEABLE = 200;

/** One of the core's jobs, as steps. It is freed whether it finishes, is refused or is abandoned. */
export function* stepsOf<Result>(job: Job): Steps<Result> {
  try {
    while (job.advance()) yield job.done;
    return job.result;
  } catch (thrown) {
    throw DescentError.from(thrown);
  } finally {
    job.free();
  }
}

interface Pacing {
  /** The milliseconds to work at once, before the constructor returns. */
  firstSlice: number;
  /** Cancels the work. */
  signal?: AbortSignal;
  /** Called when there is new progress to show, and when work that outlasted its first slice ends. */
  onChange?(): void;
}

export class Work {
  state: "going" | "finished" | "cancelled" = "going";
  /** The fraction that is done. */
  done = 0;
  /** Settles once it is finished or cancelled. */
  readonly ended: Promise<void>;
  readonly #steps: Steps;
  readonly #began = performance.now();

  constructor(steps: Steps, pacing: Pacing) {
    this.#steps = steps;
    this.workFor(pacing.firstSlice);
    this.ended = this.state === "going" ? this.#goOn(pacing) : Promise.resolve();
  }

  /** Whether it has gone on for so long that the reader should be told. */
  get isSlow(): boolean {
    return this.state === "going" && performance.now() - this.#began >= NOTICEABLE;
  }

  /** Works until it is finished, or the time is up. */
  workFor(milliseconds: number): void {
    workFor(milliseconds, () => {
      if (this.state !== "going") return false;
      const step = this.#steps.next();
      if (step.done) this.state = "finished";
      else this.done = step.value;
      return !step.done;
    });
  }

  cancel(): void {
    if (this.state !== "going") return;
    this.state = "cancelled";
    this.#steps.return();
  }

  async #goOn({ signal, onChange }: Pacing): Promise<void> {
    signal?.addEventListener("abort", () => this.cancel());
    for (let shown = this.#began; this.state === "going"; ) {
      await nextTask();
      this.workFor(SLICE);
      if (performance.now() - shown < NOTICEABLE) continue;
      shown = performance.now();
      onChange?.();
    }
    onChange?.();
  }
}
