// The page's title and switches, and the lesson on show.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Lesson, lessons } from "../words/lessons.ts";
import { pageWords } from "../words/page.ts";
import { type Lang, say } from "../words/say.ts";
import type { Departure } from "./departure.ts";

export interface Header {
  lang: Lang;
  isDark: boolean;
  lesson?: Lesson;
  departure?: Departure;
  openLesson(lesson?: Lesson): void;
  setOption(name: "lang" | "theme", text: string): void;
}

export function header(state: Header): TemplateResult {
  const { lang, isDark, lesson, openLesson, setOption } = state;
  const otherLang = lang === "zh" ? "en" : "zh";
  return html`<div class="bar">
      <h1>${say(lang, pageWords.title)}</h1>
      <button id="lessons" aria-pressed=${!!lesson} @click=${() => openLesson(lesson ? undefined : lessons[0])}>${say(lang, pageWords.lessons)}</button>
      <button id="lang" class="quiet" lang=${otherLang} @click=${() => setOption("lang", otherLang)}>${say(lang, pageWords.otherLanguage)}</button>
      <button id="theme" class="quiet" aria-label=${say(lang, pageWords.dark)} aria-pressed=${isDark}
        @click=${() => setOption("theme", isDark ? "light" : "dark")}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="7.5"></circle><path d="M10 2.5a7.5 7.5 0 0 1 0 15z"></path></svg>
      </button>
    </div>
    ${lesson ? lessonCard(state, lesson) : html`<p class="intro">${say(lang, pageWords.intro)}</p>`}`;
}

function lessonCard({ lang, departure, openLesson }: Header, lesson: Lesson): TemplateResult {
  const index = lessons.indexOf(lesson);
  const turn = (name: "restore" | "previous" | "next", sign: string, to?: Lesson): TemplateResult => {
    const label = say(lang, pageWords[name]);
    return html`<button id=${name} aria-label=${label} title=${label} aria-disabled=${!to} @click=${() => to && openLesson(to)}>${sign}</button>`;
  };
  const title = (other: Lesson): string => `${lessons.indexOf(other) + 1}. ${say(lang, other.title)}`;
  const option = (other: Lesson): TemplateResult =>
    html`<option .selected=${live(other === lesson)}>${title(other)}</option>`;
  // No line should break beside an equals sign.
  const text = say(lang, departure === "left" ? pageWords.left : lesson.text).replaceAll(" = ", "\u00a0=\u00a0");
  return html`<section class="lesson" aria-label=${say(lang, pageWords.lessons)}>
    <div class="bar">
      <div class="contents">
        <h2>${title(lesson)}</h2>
        <select aria-label=${say(lang, pageWords.lesson)}
          @change=${({ target }: { target: HTMLSelectElement }) => openLesson(lessons[target.selectedIndex])}>${lessons.map(option)}</select>
      </div>
      ${turn("restore", "↺", departure && lesson)}${turn("previous", "←", lessons[index - 1])}${turn("next", "→", lessons[index + 1])}
    </div>
    <p aria-live="polite">${text}</p>
  </section>`;
}
