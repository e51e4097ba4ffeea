// The drawer: the ways in, the columns, what was read, and how it is fitted.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import type { Demo } from "../element/demo.ts";
import { refusal } from "../element/fields.ts";
import { columnName, field, menu } from "../panels/form.ts";
import { type Choice, currentChoice, label } from "./columns.ts";
import { blamesEncoding, inWords } from "./decode.ts";
import { Intake } from "./intake.ts";
import { preview } from "./preview.ts";
import { currentReading, type Reading } from "./reading.ts";

export { default as styles } from "../styles/data.css";

/** A browser takes seconds to lay out much more than this in a box, so a longer paste goes past it. */
const MOST_IN_THE_BOX = 200_000;

type Entry = readonly [value: string | number, label: string];

export function template(demo: Demo): TemplateResult {
  const intake = Intake.of(demo);
  const { draft, problem } = intake;
  const reading = draft?.waiting?.reading ?? currentReading(demo);
  const choice = draft?.choice ?? currentChoice(demo);
  const message = problem
    ? html`<p class="refusal" id="intake-problem" role="alert" ${guard([problem], () => ref((node) => bringIntoView(node)))}>
        ${inWords(problem, demo.words)} ${draft?.waiting ? demo.words.data.notShown : undefined}</p>`
    : undefined;
  // A table may have a thousand columns, and a drag should not pay for them.
  const columns = guard([reading, draft, demo.words], () =>
    reading ? [picker(intake, reading, choice), preview(demo, reading, choice)] : undefined,
  );
  return html`${waysIn(intake, message)}${columns}${demo.report.regression && fitting(demo)}`;
}

function bringIntoView(node?: Element): void {
  queueMicrotask(() => node?.scrollIntoView({ block: "nearest" }));
}

function select(
  id: string,
  entries: Entry[],
  chosen: Entry[0],
  choose: (value: string) => void,
  isInvalid = false,
): TemplateResult {
  const option = ([value, text]: Entry): TemplateResult =>
    html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`;
  return html`<select id=${id} aria-invalid=${isInvalid} aria-describedby=${isInvalid ? "intake-problem" : ""}
    @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}>${entries.map(option)}</select>`;
}

function titled(id: string, title: string, control: unknown, width = ""): TemplateResult {
  return html`<div class="field ${width}"><label for=${id}>${title}</label>${control}</div>`;
}

function waysIn(intake: Intake, message: unknown): TemplateResult {
  const { demo } = intake;
  const onFile = ({ target }: { target: HTMLInputElement }): void => {
    if (target.files) intake.takeFiles(target.files);
    // Or the same file, saved again, could not be chosen.
    target.value = "";
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= MOST_IN_THE_BOX) return;
    event.preventDefault();
    intake.takeText(text);
  };
  const onInput = ({ target, inputType }: InputEvent & { target: HTMLTextAreaElement }): void => {
    intake.typed = target.value;
    if (inputType === "insertFromPaste") intake.takeText(target.value);
  };
  const encodings = Object.entries(demo.words.encodingNames);
  const encoding = select(
    "encoding",
    encodings,
    intake.encoding,
    (it) => intake.setEncoding(it),
    blamesEncoding(intake.problem),
  );
  return html`<div class="ways-in">
    <div>
      <div class="file-row">
        <button class="choose" @click=${() => demo.root.getElementById("file")?.click()}>${demo.words.data.chooseFile}</button>
        <input type="file" id="file" hidden @change=${onFile}>
        ${titled("encoding", demo.words.data.encoding, encoding)}
      </div>
      ${message}<p class="note">${demo.words.data.dropHint}</p>
    </div>
    <div class="field">
      <label for="cells">${demo.words.data.cells}</label>
      <textarea id="cells" rows="3" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${demo.words.data.example}
        .value=${live(intake.typed)} @paste=${onPaste} @input=${onInput}></textarea>
      <button class="fit-cells" @click=${() => intake.takeText(intake.typed)}>${demo.words.data.fitCells}</button>
    </div>
  </div>`;
}

function picker(intake: Intake, { columns }: Reading, { x, y }: Choice): TemplateResult {
  const { demo } = intake;
  const numeric = [...columns.keys()].filter((index) => columns[index].kind !== "text");
  const entries = numeric.map((index) => [index, label(demo, columns, index)] as const);
  const chooseY = (value: string): void => {
    const others = x.filter((index) => index !== Number(value));
    // A lone feature changes places with y.
    intake.choose({ x: others.length === 0 && x.length > 0 ? [y] : others, y: Number(value) });
  };
  const box = ([index, name]: (typeof entries)[number]): TemplateResult => {
    const toggle = (): void =>
      intake.choose({ x: numeric.filter((other) => x.includes(other) !== (other === index)), y });
    return html`<label><input type="checkbox" value=${index} .checked=${live(x.includes(index))} ?disabled=${index === y}
      @change=${toggle}><bdi>${name}</bdi></label>`;
  };
  return html`<div class="columns">
    ${titled("y", demo.words.data.y, select("y", entries, y, chooseY))}
    <fieldset><legend>${demo.words.data.x}</legend><div>${entries.map(box)}</div>
      ${entries.length > 4 ? html`<button class="link" @click=${() => intake.choose({ x: [], y })}>${demo.words.data.clear}</button>` : undefined}
    </fieldset>
  </div>`;
}

function fitting(demo: Demo): TemplateResult {
  const { settings } = demo.report;
  const recipe = settings.data === "noisy-100" ? (["points", "noise", "data-seed"] as const) : [];
  // Rates and frames are in the features' units, so those chosen for one scaling would mislead in the other.
  const rescale = (scale: string): void =>
    demo.change({ scale, eta: undefined, range: undefined, compare: undefined, "at-step": undefined });
  const scales = Object.entries(demo.words.scaleNames);
  const scale = [select("scale", scales, settings.scale ?? "", rescale), refusal(demo, "scale")];
  return html`<div class="fields">
    ${menu(demo, "loss", demo.words.lossNames, "wide")}${titled("scale", demo.words.fieldNames.scale, scale)}
    ${field(demo, "batch", demo.words.data.allRows)}
    ${settings.batch ? field(demo, "seed") : undefined}${recipe.map((name) => field(demo, name))}${pairMenus(demo)}
  </div>`;
}

/** With several features, the two components of θ that the map shows. */
function pairMenus(demo: Demo): unknown {
  const { symbols, settings, regression } = demo.report;
  if (!regression || symbols.length <= 2) return undefined;
  const [across, up] = settings.pair;
  const names = regression.columns.map((column) => columnName(demo, column));
  const entries = symbols.map(
    (symbol, index): Entry => [index, `${symbol} · ${names[index - 1] ?? demo.words.panels.intercept}`],
  );
  const show = (...pair: number[]): void =>
    demo.change({ pair: pair[0] === pair[1] ? [up, across] : pair, range: undefined });
  return [
    titled(
      "across",
      demo.words.data.across,
      select("across", entries, across, (it) => show(Number(it), up)),
    ),
    titled(
      "up",
      demo.words.data.up,
      select("up", entries, up, (it) => show(across, Number(it))),
    ),
  ];
}
