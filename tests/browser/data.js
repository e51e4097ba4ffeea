// A reader who brings data: real files, a real drag and the real clipboard.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ready } from "./host.js";

/** price = 5 + 2·area + 10·rooms, but for line 4, which has no area. */
export const HOUSES =
  "town,area,rooms,price\nA,50,2,125\nB,80,2,185\nC,n/a,3,200\nD,65,4,175\nE,120,3,275\nF,95,5,245\n";

export const inside = (selector) => `gradient-descent >>> ${selector}`;

export async function saved(t, name, content) {
  const folder = await mkdtemp(join(tmpdir(), "descent-"));
  t.after(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

/** Waits for a part of the demo whose text matches. */
export function until(page, selector, pattern = /(?:)/) {
  const find = (selector, source) =>
    [...document.querySelector("gradient-descent").shadowRoot.querySelectorAll(selector)].find((node) =>
      new RegExp(source, "s").test(node.textContent),
    );
  return page.waitForFunction(find, {}, selector, pattern.source);
}

export function texts(page, selector) {
  const read = (demo, selector) => [...demo.shadowRoot.querySelectorAll(selector)].map((it) => it.textContent.trim());
  return page.$eval("gradient-descent", read, selector);
}

export async function choose(page, path) {
  const button = await until(page, ".choose");
  const [chooser] = await Promise.all([page.waitForFileChooser(), button.click()]);
  await chooser.accept([path]);
}

export async function drop(page, selector, ...files) {
  const { x, y } = await (await page.$(inside(selector))).clickablePoint();
  const session = await page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
  }
}

export async function paste(page, selector, text) {
  const permissions = ["clipboard-read", "clipboard-sanitized-write"];
  await page.browserContext().overridePermissions(new URL(page.url()).origin, permissions);
  await page.click(inside(selector));
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("v", { commands: ["Paste"] });
}

export async function result(page) {
  await ready(page);
  return page.$eval("gradient-descent", ({ result: { history, ...rest } }) => rest);
}

export function assertNear(actual, expected, within = 1e-6) {
  assert.equal(actual.length, expected.length);
  const isNear = (value, index) => Math.abs(value - expected[index]) <= within * Math.max(1, Math.abs(expected[index]));
  assert.ok(actual.every(isNear), `${actual} is not near ${expected}`);
}
