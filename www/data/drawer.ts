// The data drawer: where a table is given, its columns are chosen and its preview is shown.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { refusal } from "../element/controls/fields.ts";
import type { Demo } from "../element/demo.ts";
import { columnName, field, menu } from "../element/panels/form.ts";
import refusalStyles from "../element/panels/refusal.css";
import { DescentError } from "../module/error.ts";
import { type Choice, currentChoice, label } from "./columns.ts";
import dataStyles from "./data.css";
import { type Decimal, decimalButtons } from "./decimal.ts";
import { blamesEncoding, inWords } from "./decode.ts";
import { type Column, currentInfo, type TableInfo } from "./info.ts";
import { isWholeTable, Loader } from "./loader.ts";
import { preview } from "./preview.ts";

export const styles = dataStyles + refusalStyles;

/** A browser takes seconds to lay out much more than this in a box, so a longer paste is read without being shown. */
const MOST_IN_THE_BOX = 200_000;

type Entry = readonly [value: string | number, label: string];

export function template(demo: Demo): TemplateResult {
  const loader = Loader.of(demo);
  const { draft, isUnread } = loader;
  // Under a message about a new table, the preview of the old one would be taken for the new one's.
  const info = isUnread ? undefined : (draft?.waiting?.info ?? currentInfo(demo));
  const choice = draft?.choice ?? currentChoice(demo);
  // A table may have a thousand columns, and a drag should not have to draw them again.
  const columns = guard([info, draft, demo.words], () =>
    info ? [picker(loader, info, choice), preview(demo, info, choice, Boolean(draft?.waiting))] : undefined,
  );
  return html`${inputs(loader)}${message(loader)}${columns}${demo.report.regression && fitting(demo)}`;
}

/** Why the latest table or choice of columns was refused, if it was. */
function message(loader: Loader): TemplateResult | undefined {
  const { demo, draft, problem } = loader;
  if (!problem) return undefined;
  const buttons =
    problem instanceof DescentError
      ? decimalButtons(problem.refusal, demo.words, (decimal) => loader.setDecimal(decimal))
      : undefined;
  return html`<p class="refusal" id="data-problem" role="alert" ${guard([problem], () => ref((node) => bringIntoView(node)))}>
    ${inWords(problem, demo.words)} ${draft?.waiting && !buttons ? demo.words.data.notShown : undefined}</p>${buttons}`;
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
  return html`<select id=${id} aria-invalid=${isInvalid} aria-describedby=${isInvalid ? "data-problem" : ""}
    @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}>${entries.map(option)}</select>`;
}

function titled(id: string, title: string, control: unknown, width = ""): TemplateResult {
  return html`<div class="field ${width}"><label for=${id}>${title}</label>${control}</div>`;
}

function inputs(loader: Loader): TemplateResult {
  const { demo } = loader;
  const onFile = ({ target }: { target: HTMLInputElement }): void => {
    if (target.files) loader.takeFiles(target.files);
    // Otherwise choosing the same file again, after it has been corrected, would raise no event.
    target.value = "";
  };
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length > MOST_IN_THE_BOX) {
      event.preventDefault();
      loader.typed = "";
      loader.takeText(text);
    } else if (/[\r\n]/.test(text.trim()) || isWholeTable(text)) {
      // A new table replaces the old one, which Undo can bring back. A single cell, row or list is added to it.
      (event.target as HTMLTextAreaElement).select();
    }
  };
  const onInput = ({ target, inputType }: InputEvent & { target: HTMLTextAreaElement }): void => {
    loader.typed = target.value;
    if (inputType === "insertFromPaste") loader.takeText(target.value);
  };
  const encodings = Object.entries(demo.words.encodingNames);
  const encoding = select(
    "encoding",
    encodings,
    loader.encoding,
    (it) => loader.setEncoding(it),
    blamesEncoding(loader.problem),
  );
  return html`<div class="data-inputs">
    <div>
      <div class="file-row">
        <button class="choose" @click=${() => demo.root.getElementById("file")?.click()}>${demo.words.data.chooseFile}</button>
        <input type="file" id="file" hidden @change=${onFile}>
        ${titled("encoding", demo.words.data.encoding, encoding)}
      </div>
      <p class="note">${demo.words.data.dropHint}</p>
    </div>
    <div class="field">
      <label for="cells">${demo.words.data.cells}</label>
      <textarea id="cells" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${demo.words.data.example}
        .value=${live(loader.typed)} @paste=${onPaste} @input=${onInput}></textarea>
      <button class="fit-cells" @click=${() => loader.takeText(loader.typed)}>${demo.words.data.fitCells}</button>
    </div>
  </div>`;
}

function picker(loader: Loader, { columns }: TableInfo, { x, y }: Choice): TemplateResult {
  const { demo } = loader;
  const numeric = [...columns.keys()].filter((index) => columns[index].kind !== "text");
  const entries = numeric.map((index) => [index, label(demo, columns, index)] as const);
  const chooseY = (value: string): void => {
    const others = x.filter((index) => index !== Number(value));
    // A lone feature changes places with y.
    loader.choose({ x: others.length === 0 && x.length > 0 ? [y] : others, y: Number(value) });
  };
  const box = ([index, name]: (typeof entries)[number]): TemplateResult => {
    const toggle = (): void =>
      loader.choose({ x: numeric.filter((other) => x.includes(other) !== (other === index)), y });
    return html`<label><input type="checkbox" value=${index} .checked=${live(x.includes(index))} ?disabled=${index === y}
      @change=${toggle}><bdi>${name}</bdi></label>`;
  };
  return html`<div class="columns">
    ${loader.draft?.waiting ? undefined : decimalMenu(loader, columns)}
    ${titled("y", demo.words.data.y, select("y", entries, y, chooseY))}
    <fieldset><legend>${demo.words.data.x}</legend><div>${entries.map(box)}</div>
      ${entries.length > 4 ? html`<button class="link" @click=${() => loader.choose({ x: [], y })}>${demo.words.data.clear}</button>` : undefined}
    </fieldset>
  </div>`;
}

/** Lets the reader change the decimal mark, if any of the table's numbers has two readings. */
function decimalMenu(loader: Loader, columns: Column[]): TemplateResult | undefined {
  const { words } = loader.demo;
  const column = columns.find(({ dependsOnDecimal }) => dependsOnDecimal);
  if (!column) return undefined;
  const [entries, chosen] = [Object.entries(words.decimalNames), column.style.decimalComma ? "comma" : "point"];
  const choose = (decimal: string): void => loader.setDecimal(decimal as Decimal);
  return titled("decimal", words.data.decimal, select("decimal", entries, chosen, choose));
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
