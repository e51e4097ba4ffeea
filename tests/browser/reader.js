// A reader at the page: what they can do with a mouse, a finger and a keyboard, and what they then see.
//
//   const visit = await openSite();
//   test("it converges", async (t) => {
//     const reader = await visit(t, "?eta=0.8");
//     await reader.clickAt([4, 0]);
//     assert.match(await reader.verdict(), /Converged/);
//   });
//
// Selectors look inside the element. A test fails if its page logs an error, unless it `expectsErrors`.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, open, serve } from "./harness.js";

export const phone = (width, height) => ({ width, height, isMobile: true, hasTouch: true });

/** Starts a browser and a server for one test file. */
export async function openSite(pages) {
  const [browser, site] = await Promise.all([launch(), serve({ pages })]);
  after(() => Promise.all([browser.close(), site.close()]));
  return (t, address = "", options = {}) => Reader.arrive(t, browser, site.url + address, options);
}

export function assertNear(actual, expected, within) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const isNear = got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= within);
  assert.ok(isNear, `${got} is not within ${within} of ${wanted}`);
}

export class Reader {
  static async arrive(t, browser, url, options) {
    const { page, errors } = await open(t, browser, url, options);
    if (!options?.expectsErrors) t.after(() => assert.deepEqual(errors, []));
    const reader = new Reader(page);
    await reader.settle();
    return reader;
  }

  constructor(page) {
    this.page = page;
  }

  /** Calls `inPage` with the element, once that has drawn all that it has been told. */
  async ask(inPage, ...args) {
    await this.settle();
    return this.page.$eval("gradient-descent", inPage, ...args);
  }

  settle() {
    return this.page.$eval("gradient-descent", (element) => element.ready);
  }

  /** Waits until `inPage` holds of the element. */
  async until(inPage, ...args) {
    await this.page.waitForFunction(inPage, {}, await this.page.$("gradient-descent"), ...args);
  }

  /** Waits for the maps that take many runs to reach full sharpness. */
  sharpen() {
    return this.ask(({ display }) => {
      while (display.demo.model.core.advance());
    });
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Waits until the address holds these options. `null` stands for one that it must not hold. */
  async untilAddressHas(options) {
    const holds = (wanted) =>
      Object.entries(wanted).every(([name, text]) => new URLSearchParams(location.search).get(name) === text);
    await this.page.waitForFunction(holds, {}, options);
  }

  option(name) {
    return this.ask((element, name) => element.getAttribute(name), name);
  }

  options(...names) {
    return Promise.all(names.map((name) => this.option(name)));
  }

  async numbers(name) {
    return (await this.option(name))?.split(",").map(Number);
  }

  result() {
    return this.ask(({ result: { history, ...rest } }) => ({
      ...rest,
      start: [...history.theta.slice(0, rest.theta.length)],
    }));
  }

  /** The text of everything that matches, with each run of white space as one space. */
  texts(selector) {
    const read = (element, selector) =>
      [...element.shadowRoot.querySelectorAll(selector)].map((node) =>
        // biome-ignore lint/performance/useDomNodeTextContent: it is the text as shown, with a table's cells apart.
        (node.tagName === "INPUT" ? node.value : (node.innerText ?? node.textContent)).replace(/\s+/g, " ").trim(),
      );
    return this.ask(read, selector);
  }

  async text(selector) {
    return (await this.texts(selector))[0];
  }

  verdict() {
    return this.text(".verdict");
  }

  /** Where a part lies in the window. */
  box(selector) {
    const measure = (element, selector) => element.shadowRoot.querySelector(selector).getBoundingClientRect().toJSON();
    return this.ask(measure, selector);
  }

  async centre(selector) {
    const { x, y, width, height } = await this.box(selector);
    return [x + width / 2, y + height / 2];
  }

  async find(selector) {
    await this.settle();
    // `waitForSelector` looks again only when the document changes, and would miss a change in a shadow root.
    const inside = (selector) => document.querySelector("gradient-descent").shadowRoot.querySelector(selector);
    return this.page.waitForFunction(inside, {}, selector);
  }

  async click(selector) {
    await (await this.find(selector)).click();
  }

  /** Clicks the button that has these words on it. */
  async press(words) {
    await this.settle();
    const named = (element, words) =>
      [...element.shadowRoot.querySelectorAll("button")].find((button) => button.textContent.trim() === words);
    const button = await this.page.waitForFunction(named, {}, await this.page.$("gradient-descent"), words);
    await button.click();
  }

  /** Opens one of an embed's drawers. */
  openDrawer(name) {
    return this.click(`[data-panel=${name}] summary`);
  }

  /** Opens one of the full page's panels. */
  openPanel(name) {
    return this.click(`[data-opens=${name}]`);
  }

  /** Goes to one of the four ways in. */
  goTo(way) {
    return this.click(`.ways [data-way=${way}]`);
  }

  /** Presses the last key while the others are held. */
  async chord(...keys) {
    for (const key of keys) await this.page.keyboard.down(key);
    for (const key of keys.toReversed()) await this.page.keyboard.up(key);
  }

  /** Presses the browser's Back or Forward, and waits for the scene there. */
  travel(way) {
    const go = (element, way) =>
      new Promise((resolve) => {
        element.addEventListener("change", () => resolve(), { once: true });
        history[way]();
      });
    return this.ask(go, way);
  }

  /** Types over what a field holds. Without the last key, it stays a draft. */
  async type(name, text, lastKey = "Enter") {
    const field = await this.find(`#${name}`);
    await field.click();
    await field.evaluate((input) => input.select());
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
    if (lastKey) await this.page.keyboard.press(lastKey);
  }

  async choose(name, value) {
    await (await this.find(`#${name}`)).select(value);
  }

  /** Whether a part has the focus, or holds what has it. */
  hasFocusIn(selector) {
    return this.ask(({ shadowRoot }, selector) => Boolean(shadowRoot.activeElement?.closest(selector)), selector);
  }

  /** The spans that a view shows along its two axes. */
  spans(view = "landscape") {
    return this.ask(({ display }, view) => display.demo.pictures.get(view).frame.spans, view);
  }

  /** Where a place in a view's own coordinates lies: as shares of its canvas, and in the window. */
  #locate(place, view) {
    const locate = ({ display }, [x, y], view) => {
      const { canvas, frame } = display.demo.pictures.get(view);
      const [[left, top, right, bottom], [xs, ys], box] = [frame.area, frame.spans, canvas.getBoundingClientRect()];
      const across = (left + ((x - xs[0]) / (xs[1] - xs[0])) * (right - left)) / canvas.clientWidth;
      const down = (bottom - ((y - ys[0]) / (ys[1] - ys[0])) * (bottom - top)) / canvas.clientHeight;
      return { shares: [across, down], spot: [box.x + across * box.width, box.y + down * box.height] };
    };
    return this.ask(locate, place, view);
  }

  async spot(place, view = "landscape") {
    return (await this.#locate(place, view)).spot;
  }

  async clickAt(place, view) {
    await this.page.mouse.click(...(await this.spot(place, view)));
  }

  /** Drags the mouse between two spots in the window. */
  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await mouse.up();
  }

  /** Drags a finger between two spots in the window. */
  async swipe([x, y], [toX, toY]) {
    const finger = await this.page.touchscreen.touchStart(x, y);
    for (const share of [0.25, 0.5, 0.75, 1]) await finger.move(x + share * (toX - x), y + share * (toY - y));
    await finger.end();
  }

  /** The red, green and blue of the canvas's pixel at a place. */
  async pixel(place, view = "landscape") {
    const read = ({ display }, [across, down], view) => {
      const { canvas } = display.demo.pictures.get(view);
      return [...canvas.getContext("2d").getImageData(across * canvas.width, down * canvas.height, 1, 1).data].slice(
        0,
        3,
      );
    };
    return this.ask(read, (await this.#locate(place, view)).shares, view);
  }

  /** How many pixels have a role's colour, such as `path`: in a view, or within `reach` CSS pixels of a place in it. */
  async ink(role, { view = "landscape", near, reach = 4 } = {}) {
    const count = ({ display, shadowRoot }, role, view, shares, reach) => {
      const { canvas } = display.demo.pictures.get(view);
      const hex = getComputedStyle(shadowRoot.querySelector(".demo")).getPropertyValue(`--${role}`);
      const colour = hex.match(/\w\w/g).map((digits) => Number.parseInt(digits, 16));
      const half = Math.round((reach * canvas.width) / canvas.clientWidth);
      const patch = shares
        ? [shares[0] * canvas.width - half, shares[1] * canvas.height - half, 2 * half + 1, 2 * half + 1]
        : [0, 0, canvas.width, canvas.height];
      const { data } = canvas.getContext("2d").getImageData(...patch);
      let found = 0;
      for (let i = 0; i < data.length; i += 4) {
        if (colour.every((level, channel) => Math.abs(data[i + channel] - level) < 32)) found++;
      }
      return found;
    };
    return this.ask(count, role, view, near && (await this.#locate(near, view)).shares, reach);
  }

  /** A digest of a canvas's pixels, to tell whether two pictures are the same. */
  picture(selector = "canvas") {
    const digest = async ({ shadowRoot }, selector) => {
      const bytes = new TextEncoder().encode(shadowRoot.querySelector(selector).toDataURL());
      return new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();
    };
    return this.ask(digest, selector);
  }
}
