// Sentences that tell the reader what was done with a table, so that nothing is dropped or converted silently.

import type { Shown } from "../element/shown.ts";
import { count, short } from "../module/format.ts";
import { fill, type Words } from "../words/index.ts";
import { type Choice, label } from "./columns.ts";
import type { TableInfo } from "./info.ts";

const MOST_NAMES = 8;

/** Joins `items`, and ends in an ellipsis if they are not all that there are. */
function list(shown: Shown, items: (string | number)[], isWhole: boolean): string {
  return [...items, ...(isWhole ? [] : ["…"])].join(shown.words.data.and);
}

function skipped(shown: Shown, { skippedLines, shape }: TableInfo): string[] {
  const total = shown.report.regression?.skipped ?? 0;
  // Sideways rows and lists put many points on one line, so a line's number would not tell which was skipped.
  if (shape !== "upright" && skippedLines.length > 0) return [fill(shown.words.data.pointsSkipped, count(total))];
  const lines = list(shown, skippedLines, skippedLines.length === total);
  const phrase = total === 1 ? shown.words.data.oneSkipped : shown.words.data.skipped;
  return skippedLines.length > 0 ? [fill(phrase, count(total), lines)] : [];
}

function passed(shown: Shown, { passed, passedCount }: TableInfo): string[] {
  const listed = passed.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const stretches = passed.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  const phrase = passedCount === 1 ? shown.words.data.onePassed : shown.words.data.passed;
  return passedCount > 0 ? [fill(phrase, list(shown, stretches, listed >= passedCount))] : [];
}

/** Tells which numbers a chosen column's dates or words became. */
function conversions(shown: Shown, { columns }: TableInfo, { x, y }: Choice): string[] {
  return [...x, y].flatMap((index) => {
    const { firstDate, words } = columns[index] ?? {};
    if (firstDate) return [fill(shown.words.data.dates, label(shown, columns, index), firstDate)];
    return words ? [fill(shown.words.data.twoWords, label(shown, columns, index), ...words)] : [];
  });
}

/** Readers expect y to be the last column, so they are told if another was taken without their asking. */
function otherY(shown: Shown, { columns }: TableInfo, { y }: Choice): string[] {
  const last = columns.length - 1;
  if (y === last || "y" in shown.accepted.options || columns[y].name.toLowerCase() === "y") return [];
  return [fill(shown.words.notLast[columns[last].kind], label(shown, columns, y), label(shown, columns, last))];
}

/** What a reader must know about the fit on show, even without opening the preview. */
export function remarks(shown: Shown, info: TableInfo, choice: Choice): string[] {
  return [
    ...(info.shape === "sideways" ? [shown.words.data.sideways] : []),
    ...skipped(shown, info),
    ...passed(shown, info),
    ...otherY(shown, info, choice),
    ...conversions(shown, info, choice),
  ];
}

/** A sentence for each value in the fit that looks like a code for "missing". */
export function warnings(shown: Shown, { columns, missingCodes }: TableInfo): string[] {
  return missingCodes.map(({ column, value }) =>
    fill(shown.words.data.missingCode, short(value, 15), label(shown, columns, column)),
  );
}

function layout({ words }: Shown, { shape, rows, columns, delimiter, header }: TableInfo): string[] {
  if (shape !== "upright") return [fill(words.shapes[shape], count(rows), count(columns.length))];
  const delimiterNames: Record<string, string> = words.delimiterNames;
  return [
    fill(words.shapes.upright, count(rows), count(columns.length), delimiterNames[delimiter] ?? delimiter),
    header ? fill(words.data.header, header) : words.data.noHeader,
  ];
}

/** Everything that was done to the table, for the preview. */
export function findings(shown: Shown, info: TableInfo, choice: Choice): string[] {
  const { columns, strays, strayCount } = info;
  const features = ({ style, unit }: TableInfo["columns"][number]) => ({ ...style, unit });
  const convention = ([style, phrase]: [string, string]): string[] => {
    const indices = [...columns.keys()].filter(
      (index) => features(columns[index])[style as keyof Words["conventions"]],
    );
    const names = indices.slice(0, MOST_NAMES).map((index) => label(shown, columns, index));
    return names.length > 0 ? [fill(phrase, list(shown, names, names.length === indices.length))] : [];
  };
  const cited = strays.map(({ line, text }) => fill(shown.words.data.stray, text, line));
  const allCited = list(shown, cited, cited.length === strayCount);
  return [
    ...layout(shown, info),
    ...Object.entries(shown.words.conventions).flatMap(convention),
    ...conversions(shown, info, choice),
    ...(strayCount > 0 ? [fill(shown.words.data.strays, count(strayCount), allCited)] : []),
    ...skipped(shown, info),
    ...passed(shown, info),
  ];
}
