// Runs in the page. A duel sets up both sides, and can say whether their last answers agree.

import { bandedMapDuel } from "./banded-map.js";
import { basinDuels } from "./basins.js";
import { contourDuel, redrawDuel } from "./drawing.js";
import { fitDuel, tableDuel } from "./fitting.js";
import { start } from "./product.js";

/**
 * @typedef {object} Duel
 * @property {string} peer
 * @property {number} goal The least ratio that will do.
 * @property {boolean} [isPerFrame] Whether a call is one frame, whose layout and paint count too.
 * @property {(turn: number) => unknown} ours
 * @property {(turn: number) => unknown} theirs
 * @property {(ours: any, theirs: any) => string | void} agree Throws if they do not. May return a remark.
 */

/** @type {Record<string, () => Duel | Promise<Duel>>} */
const duels = {
  "Change the start and redraw 3,700 steps": redrawDuel,
  "`noisy-100`, 1,751 steps": () => fitDuel(100, 1),
  "1,751 steps on 100,000 rows, once loaded": () => fitDuel(100_000, 100),
  ...basinDuels,
  "20 contour levels on a 200×200 grid": contourDuel,
  "A new formula's banded, labelled map": bandedMapDuel,
  "A million rows, from text to fit": () => tableDuel(),
  "The same, with a column of dates": () => tableDuel((row) => new Date(row * 6e5).toISOString().slice(0, 10)),
  "The same, with a column of Chinese names": () => tableDuel((row) => ["北京", "上海", "乌鲁木齐"][row % 3]),
};

/** Shorter work is repeated until it fills this many milliseconds. */
const LEAST_TIME = 60;

/** @type {Duel} */
let duel;
const answers = {};
const turns = { ours: 0, theirs: 0 };

await start();

Object.assign(globalThis, {
  duels,
  /** @param {string} name */
  async prepare(name) {
    duel = await duels[name]();
    return { peer: duel.peer, goal: duel.goal, isPerFrame: duel.isPerFrame };
  },
  /** @param {"ours" | "theirs"} side */
  async time(side) {
    answers[side] = undefined;
    globalThis.gc();
    const begin = performance.now();
    let calls = 0;
    for (; performance.now() - begin < LEAST_TIME; calls++) answers[side] = await duel[side](turns[side]++);
    return (performance.now() - begin) / calls;
  },
  /**
   * Leaves one side alone on the page, so that it pays for none of the other's layout or garbage.
   * @param {"ours" | "theirs"} side
   */
  async stage(side) {
    for (const node of document.body.children) node.hidden = node.id !== side;
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 200));
  },
  /**
   * @param {"ours" | "theirs"} side
   * @param {number} frames
   */
  async animate(side, frames) {
    for (let frame = 0; frame < frames; frame++) {
      answers[side] = duel[side](turns[side]++);
      await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
  },
  agree: () => duel.agree(answers.ours, answers.theirs),
});
