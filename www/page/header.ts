// The title, the four ways in, Undo, and the switches.

import { html, type TemplateResult } from "lit-html";
import { undoButtons } from "../element/controls/undo.ts";
import { type Channel, has, type Shown } from "../element/shown.ts";
import { areDark } from "../module/theme.ts";
import { nextLanguage } from "../words/index.ts";
import type { Preferences } from "./preferences.ts";
import { panelButton } from "./side.ts";
import { WAYS, type Way, wayOf } from "./ways.ts";

interface Header {
  isCompact: boolean;
  preferences: Pick<Preferences, "choose">;
  /** With no place named, it goes back to the way that the reader was last in. */
  goTo(place?: Way | "lessons"): void;
}

export function header(shown: Shown, channel: Channel, { isCompact, preferences, goTo }: Header): TemplateResult {
  const { words, scene, report } = shown;
  const [other, isDark] = [nextLanguage(words), areDark(shown.colours)];
  const wayButton = (way: Way): TemplateResult =>
    html`<button data-way=${way} aria-current=${!scene.lesson && way === wayOf(scene)} @click=${() => goTo(way)}>
      <span class="long">${words.ways[way].name}</span><span class="short">${words.ways[way].short}</span></button>`;
  const waysIn = html`<nav class="ways" aria-label=${words.page.ways}>${WAYS.map(wayButton)}</nav>`;
  return html`<header>
    <h1>${words.element.title}</h1>
    ${isCompact ? undefined : waysIn}
    ${undoButtons(shown, channel)}
    <button id="lessons" aria-pressed=${!!scene.lesson} @click=${() => goTo(scene.lesson ? undefined : "lessons")}>${words.guide.lessons}</button>
    ${!isCompact && has(report, "share") ? panelButton(shown, channel, "share") : undefined}
    <button id="lang" class="quiet" lang=${other.htmlLang} @click=${() => preferences.choose("lang", other.code)}>${other.name}</button>
    <button id="theme" class="quiet" aria-label=${words.page.dark} title=${words.page.dark} aria-pressed=${isDark}
      @click=${() => preferences.choose("theme", isDark ? "light" : "dark")}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="7.5"></circle><path d="M10 2.5a7.5 7.5 0 0 1 0 15z"></path></svg>
    </button>
    ${isCompact ? waysIn : undefined}
  </header>`;
}
