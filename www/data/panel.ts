// The data panel: where a table is given, its columns are chosen and its preview is shown.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { columnName, type Entry, field, labelled, menu, options, select } from "../element/panels/form.ts";
import { type Send, set } from "../element/scene/actions.ts";
import type { Channel, Shown } from "../element/shown.ts";
import { DescentError } from "../module/error.ts";
import type { Words } from "../words/index.ts";
import { type Choice, currentChoice, label } from "./columns.ts";
import { type Decimal, decimalButtons } from "./decimal.ts";
import { blamesEncoding, inWords } from "./decode.ts";
import { type Column, currentInfo, type TableInfo } from "./info.ts";
import { isWholeTable, Loader } from "./loader.ts";
import { preview } from "./preview.ts";

/** A browser takes seconds to lay out much more than this in a box, so a longer paste is read without being shown. */
const MOST_IN_THE_BOX = 200_000;

export function ownData(shown: Shown, { own }: Channel): TemplateResult {
  const loader = own(Loader).follow(shown);
  const { draft, isUnread } = loader;
  // Under a message about a new table, the preview of the old one would be taken for the new one's.
  const info = isUnread ? undefined : (draft?.waiting?.info ?? currentInfo(shown));
  const choice = draft?.choice ?? currentChoice(shown);
  // A table may have a thousand columns, and a drag should not have to draw them again.
  const columns = guard([info, draft, shown.words], () =>
    info ? [picker(shown, loader, info, choice), preview(shown, info, choice, Boolean(draft?.waiting))] : undefined,
  );
  const reading = [message(loader, shown.words), columns];
  // Once a file is in, what was read from it matters more than the ways to bring another.
  const isOfAFile = info && (draft?.waiting ? draft.waiting.name : shown.scene.fileName);
  return html`${isOfAFile ? reading : undefined}${inputs(loader, shown.words)}${isOfAFile ? undefined : reading}`;
}

/** Why the latest table or choice of columns was refused, if it was. */
function message(loader: Loader, words: Words): TemplateResult | undefined {
  const { draft, problem } = loader;
  if (!problem) return undefined;
  const buttons =
    problem instanceof DescentError
      ? decimalButtons(problem.refusal, words, (decimal) => loader.setDecimal(decimal))
      : undefined;
  return html`<p class="refusal" id="data-problem" role="alert" ${guard([problem], () => ref((node) => bringIntoView(node)))}>
    ${inWords(problem, words)} ${draft?.waiting && !buttons ? words.data.notShown : undefined}</p>${buttons}`;
}

function bringIntoView(node?: Element): void {
  queueMicrotask(() => node?.scrollIntoView({ block: "nearest" }));
}

function inputs(loader: Loader, words: Words): TemplateResult {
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
  const isBlamed = blamesEncoding(loader.problem);
  const encoding = html`<select id="encoding" aria-invalid=${isBlamed} aria-describedby=${isBlamed ? "data-problem" : ""}
    @change=${({ target }: { target: HTMLSelectElement }) => loader.setEncoding(target.value)}>
    ${options(Object.entries(words.encodingNames), loader.encoding)}</select>`;
  return html`<div class="data-inputs">
    <div>
      <div class="file-row">
        <button class="choose" @click=${() => loader.channel.root.getElementById("file")?.click()}>${words.data.chooseFile}</button>
        <input type="file" id="file" hidden @change=${onFile}>
        ${labelled("encoding", words.data.encoding, encoding)}
      </div>
      <p class="note">${words.data.dropHint}</p>
    </div>
    <div class="field">
      <label for="cells">${words.data.cells}</label>
      <textarea id="cells" rows="4" wrap="off" spellcheck="false" autocapitalize="off" placeholder=${words.data.example}
        .value=${live(loader.typed)} @paste=${onPaste} @input=${onInput}></textarea>
      <button class="fit-cells" @click=${() => loader.takeText(loader.typed)}>${words.data.fitCells}</button>
    </div>
  </div>`;
}

function picker(shown: Shown, loader: Loader, { columns }: TableInfo, { x, y }: Choice): TemplateResult {
  const numeric = [...columns.keys()].filter((index) => columns[index].kind !== "text");
  const entries = numeric.map((index) => [index, label(shown, columns, index)] as const);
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
    ${loader.draft?.waiting ? undefined : decimalMenu(loader, columns, shown.words)}
    ${labelled("y", shown.words.data.y, select("y", entries, y, chooseY))}
    <fieldset><legend>${shown.words.data.x}</legend><div>${entries.map(box)}</div>
      ${entries.length > 4 ? html`<button class="link" @click=${() => loader.choose({ x: [], y })}>${shown.words.data.clear}</button>` : undefined}
    </fieldset>
  </div>`;
}

/** Lets the reader change the decimal mark, if any of the table's numbers has two readings. */
function decimalMenu(loader: Loader, columns: Column[], words: Words): TemplateResult | undefined {
  const column = columns.find(({ dependsOnDecimal }) => dependsOnDecimal);
  if (!column) return undefined;
  const [entries, chosen] = [Object.entries(words.decimalNames), column.style.decimalComma ? "comma" : "point"];
  const choose = (decimal: string): void => loader.setDecimal(decimal as Decimal);
  return labelled("decimal", words.data.decimal, select("decimal", entries, chosen, choose));
}

/** What is fitted: the loss, a sample's recipe, and the weights that the map shows. */
export function fitFields(shown: Shown, channel: Channel): unknown {
  const { regression, settings } = shown.report;
  if (!regression) return undefined;
  const recipe = settings.data === "noisy-100" ? (["points", "noise", "data-seed"] as const) : [];
  return [
    menu(shown, channel, "loss", shown.words.lossNames, { width: "wide" }),
    recipe.map((name) => field(shown, channel, name)),
    pairMenus(shown, channel.send),
  ];
}

/** With several features, the two components of θ that the map shows. */
function pairMenus(shown: Shown, send: Send): unknown {
  const { symbols, settings, regression } = shown.report;
  if (!regression || symbols.length <= 2) return undefined;
  const [across, up] = settings.pair;
  const names = regression.columns.map((column) => columnName(shown.words, column));
  const entries = symbols.map(
    (symbol, index): Entry => [index, `${symbol} · ${names[index - 1] ?? shown.words.panels.intercept}`],
  );
  const show = (...pair: number[]): void =>
    send(set({ pair: pair[0] === pair[1] ? [up, across] : pair, range: undefined, frame: undefined }));
  const menus = {
    across: select("across", entries, across, (it) => show(Number(it), up)),
    up: select("up", entries, up, (it) => show(across, Number(it))),
  };
  return (["across", "up"] as const).map((id) => labelled(id, shown.words.data[id], menus[id]));
}
