// The product, as a reader's page loads it, and the check that both sides of a duel agree.
import { init } from "/descent.js";

export * from "/descent.js";

/** @type {WebAssembly.Memory} */
export let memory;

/** Loads the core, and keeps hold of its memory, which the module does not hand out. */
export async function start() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const made = await instantiate(...args);
    memory = made.instance.exports.memory;
    return made;
  };
  await init();
}

/**
 * @param {ArrayLike<number>} ours
 * @param {ArrayLike<number>} theirs
 * @param {number} within Relative, or absolute below 1.
 */
export function assertClose(ours, theirs, within) {
  const isClose = (value, index) => Math.abs(value - theirs[index]) <= within * Math.max(Math.abs(value), 1);
  if (ours.length !== theirs.length || !Array.from(ours).every(isClose)) {
    throw new Error(`The two sides disagree: [${ours}] and [${theirs}]`);
  }
}
