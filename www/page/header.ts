// The page's title and switches, and the lesson on show.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type Lesson, lessons } from "../lessons/lessons.ts";
import type { LessonChange } from "../lessons/progress.ts";
import { nextLanguage, type Words } from "../words/index.ts";

export interface Header {
  words: Words;
  isDark: boolean;
  lesson?: Lesson;
  change?: LessonChange;
  openLesson(lesson?: Lesson): void;
  setOption(name: "lang" | "theme", text: string): void;
}

export function header(state: Header): TemplateResult {
  const { words, isDark, lesson, openLesson, setOption } = state;
  const other = nextLanguage(words);
  return html`<div class="bar">
      <h1>${words.page.title}</h1>
      <button id="lessons" aria-pressed=${!!lesson} @click=${() => openLesson(lesson ? undefined : lessons[0])}>${words.page.lessons}</button>
      <button id="lang" class="quiet" lang=${other.htmlLang} @click=${() => setOption("lang", other.code)}>${other.name}</button>
      <button id="theme" class="quiet" aria-label=${words.page.dark} aria-pressed=${isDark}
        @click=${() => setOption("theme", isDark ? "light" : "dark")}>
        <svg viewBox="0 0 20 20" aria-hidden="true"><circle cx="10" cy="10" r="7.5"></circle><path d="M10 2.5a7.5 7.5 0 0 1 0 15z"></path></svg>
      </button>
    </div>
    ${lesson ? lessonCard(state, lesson) : html`<p class="intro">${words.page.intro}</p>`}`;
}

function lessonCard({ words, change, openLesson }: Header, lesson: Lesson): TemplateResult {
  const index = lessons.indexOf(lesson);
  const turn = (name: "restore" | "previous" | "next", sign: string, to?: Lesson): TemplateResult => {
    const label = words.page[name];
    return html`<button id=${name} aria-label=${label} title=${label} aria-disabled=${!to} @click=${() => to && openLesson(to)}>${sign}</button>`;
  };
  const title = (other: Lesson): string => `${lessons.indexOf(other) + 1}. ${words.lessons[other.id].title}`;
  const option = (other: Lesson): TemplateResult =>
    html`<option .selected=${live(other === lesson)}>${title(other)}</option>`;
  const text = change === "replaced" ? words.page.left : words.lessons[lesson.id].text;
  // No line should break beside an equals sign.
  const unbroken = text.replaceAll(" = ", "\u00a0=\u00a0");
  return html`<section class="lesson" aria-label=${words.page.lessons}>
    <div class="bar">
      <div class="contents">
        <h2>${title(lesson)}</h2>
        <select aria-label=${words.page.lesson}
          @change=${({ target }: { target: HTMLSelectElement }) => openLesson(lessons[target.selectedIndex])}>${lessons.map(option)}</select>
      </div>
      ${turn("restore", "↺", change && lesson)}${turn("previous", "←", lessons[index - 1])}${turn("next", "→", lessons[index + 1])}
    </div>
    <p aria-live="polite">${unbroken}</p>
  </section>`;
}
