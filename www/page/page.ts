// The full page: one element, with lessons above it and the address bar following it.

import "../share/own-source.ts";
import { render } from "lit-html";
import { parseLink } from "../../build/wasm/descent.js";
import "../descent.ts";
import type { GradientDescent } from "../element/gradient-descent.ts";
import { type Lesson, lessons } from "../lessons/lessons.ts";
import { lessonChange } from "../lessons/progress.ts";
import { init } from "../module/core.ts";
import { forAddress, withWholeTable } from "../share/address.ts";
import { lacksTable, readOptions, writeOptions } from "../share/link.ts";
import { savedScene } from "../share/saved.ts";
import { type Words, wordsFor } from "../words/index.ts";
import { header } from "./header.ts";
import { showScene } from "./scene.ts";

/** Safari refuses more than 100 changes of address in 10 seconds. */
const ADDRESS_INTERVAL = 150;
const PAGE_DEFAULTS = { controls: "all" };

const element = document.querySelector("gradient-descent") as GradientDescent;
const banner = document.querySelector("header") as HTMLElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
let lesson: Lesson | undefined;
let addressTimer = 0;
let addressWrites = 0;
let showSaved: (() => Promise<void>) | undefined;

function look(): { words: Words; isDark: boolean } {
  const theme = element.getAttribute("theme");
  return {
    words: wordsFor(element.getAttribute("lang") ?? navigator.language),
    isDark: theme === "dark" || (theme !== "light" && systemDark.matches),
  };
}

function setOption(name: string, text: string): void {
  element.setAttribute(name, text);
  drawPage();
}

function drawHeader(): void {
  const change = lesson && lessonChange(element.display.demo, sceneOf(lesson));
  render(header({ ...look(), lesson, change, openLesson, setOption }), banner);
}

function drawPage(): void {
  const { words, isDark } = look();
  document.documentElement.lang = words.htmlLang;
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  document.title = words.page.title;
  drawHeader();
  leaveRoomForHeader();
  (document.querySelector("footer") as HTMLElement).textContent = words.page.footer;
}

/** The picture takes what is left of the first screen, however the header's lines happen to break. */
function leaveRoomForHeader(): void {
  element.parentElement?.style.setProperty("--header", `${banner.offsetHeight}px`);
}

function sceneOf(chosen?: Lesson): Record<string, string> {
  return Object.fromEntries(parseLink(chosen?.scene ?? ""));
}

function openLesson(chosen?: Lesson): void {
  const kept = Object.entries(element.display.demo.texts).filter(([name]) => name === "lang" || name === "theme");
  lesson = chosen;
  element.display.demo.notice = undefined;
  showScene(element, { ...PAGE_DEFAULTS, ...sceneOf(chosen), ...Object.fromEntries(kept) });
  // A new entry in the history lets Back return to the scene before.
  history.pushState(null, "");
  drawPage();
  writeAddress();
}

async function readAddress(): Promise<void> {
  const id = new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get("lesson");
  const texts = withWholeTable(await readOptions(location, element.display.demo), history.state);
  lesson = lessons.find((known) => known.id === id);
  // A link may name a lesson and leave the scene to it.
  const isBare = Object.keys(texts).every((name) => name === "lang" || name === "theme");
  showScene(element, { ...PAGE_DEFAULTS, ...(isBare && sceneOf(lesson)), ...texts });
  // A saved file has a scene of its own, and it alone holds a table that is too big for the address.
  if (!lesson && (lacksTable(location.hash) || (isBare && !element.display.demo.notice))) await showSaved?.();
  drawPage();
}

async function writeAddress(): Promise<void> {
  clearTimeout(addressTimer);
  addressTimer = 0;
  const [{ demo }, write] = [element.display, ++addressWrites];
  const address = await forAddress(demo);
  const { controls, ...texts } = address.texts;
  const named = {
    ...(lesson && { lesson: lesson.id }),
    ...texts,
    ...(controls && controls !== PAGE_DEFAULTS.controls && { controls }),
  };
  const options = await writeOptions(named);
  if (write === addressWrites) history.replaceState(address.state, "", location.pathname + options);
}

async function start(): Promise<void> {
  await init();
  showSaved = savedScene(element);
  await readAddress();
  new MutationObserver(() => {
    addressTimer ||= setTimeout(writeAddress, ADDRESS_INTERVAL);
    if (lesson) drawHeader();
  }).observe(element, { attributes: true });
  element.addEventListener("change", (event) => {
    // Another landscape clears the start, the rate and the pins, so Back must be able to bring them back.
    const { objective, data } = (event as CustomEvent).detail;
    if (objective || data) history.pushState(null, "");
    // A large table is in no attribute.
    addressTimer ||= setTimeout(writeAddress, ADDRESS_INTERVAL);
  });
  addEventListener("popstate", readAddress);
  systemDark.addEventListener("change", drawPage);
}

banner.replaceChildren();
drawPage();
addEventListener("resize", leaveRoomForHeader);
element.holdFor(start());
