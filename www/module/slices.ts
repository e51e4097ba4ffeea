// Long work on the main thread, in slices. A script from another origin, or under a strict CSP, cannot start a worker.

/** The milliseconds of work between two chances for the browser to draw and take input. */
export const SLICE = 12;

/** Calls `work` until it says that none is left, or the time is up. Returns whether any is left. */
export function workFor(milliseconds: number, work: () => boolean): boolean {
  const deadline = performance.now() + milliseconds;
  while (work()) if (performance.now() > deadline) return true;
  return false;
}

/** Lets the browser draw and take input. A timer would be held back by 4 ms, and far more in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Calls `work` until it says that none is left, without blocking. */
export async function inSlices(work: () => boolean, signal?: AbortSignal, afterSlice?: () => void): Promise<void> {
  signal?.throwIfAborted();
  while (workFor(SLICE, work)) {
    afterSlice?.();
    await nextTask();
    signal?.throwIfAborted();
  }
}
