// The lesson on show: what to see, one thing to try, and the way on.

import { html, type TemplateResult } from "lit-html";
import { options } from "../element/panels/form.ts";
import { open, type Send } from "../element/scene/actions.ts";
import type { Shown } from "../element/shown.ts";
import { type Lesson, lessons } from "./lessons.ts";
import { progressIn, sceneOf } from "./progress.ts";

/** No line should break beside an equals sign. */
function unbroken(text: string): string {
  return text.replaceAll(" = ", "\u00a0=\u00a0");
}

/** `finish` leaves the lessons, after the last. */
export function lessonCard(lesson: Lesson, shown: Shown, send: Send, finish: () => void): TemplateResult {
  const [{ guide, lessons: texts }, progress, index] = [
    shown.words,
    progressIn(lesson, shown),
    lessons.indexOf(lesson),
  ];
  const { text, task, answer } = texts[lesson.id];
  const titles = lessons.map(({ id }, place) => [place, `${place + 1}. ${texts[id].title}`] as const);
  const goTo = (place: number): void => (place < lessons.length ? send(open(sceneOf(lessons[place]))) : finish());
  const button = (id: string, label: string, act: () => void, isIdle = false): TemplateResult =>
    html`<button id=${id} aria-disabled=${isIdle} @click=${() => isIdle || act()}>${label}</button>`;
  const tellings = { untouched: text, solved: answer, varied: guide.varied, replaced: guide.replaced };
  // They all lie in one place, unseen but for one, so that the card keeps its size when the text changes under a drag.
  const telling = ([when, told]: [string, string]): TemplateResult =>
    html`<p class="told ${when}" ?inert=${when !== progress}>${when === "solved" ? html`<b>${guide.solved}</b> ` : undefined}${unbroken(told)}</p>`;
  return html`<section class="lesson" data-progress=${progress} aria-label=${guide.lessons}>
    <div class="contents">
      <h2>${titles[index][1]}</h2>
      <select aria-label=${guide.lesson} @change=${({ target }: { target: HTMLSelectElement }) => goTo(Number(target.value))}>
        ${options(titles, index)}</select>
    </div>
    <div class="telling" aria-live="polite">${Object.entries(tellings).map(telling)}</div>
    <p class="task" ?inert=${progress === "replaced"}>${unbroken(task)}</p>
    <div class="turns">
      ${button("show-me", guide.showMe, () => send(open(sceneOf(lesson, lesson.solution))), progress === "solved")}
      ${button("reset", guide.reset, () => goTo(index), progress === "untouched")}
      ${button("previous", guide.back, () => goTo(index - 1), index === 0)}
      ${button("next", index + 1 < lessons.length ? guide.next : guide.finish, () => goTo(index + 1))}
    </div>
  </section>`;
}
