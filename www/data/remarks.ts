// Sentences that tell the reader what was done with a table, so that nothing is dropped or converted silently.

import type { Demo } from "../element/demo.ts";
import { count, short } from "../module/format.ts";
import { fill, type Words } from "../words/index.ts";
import { type Choice, label } from "./columns.ts";
import type { TableInfo } from "./info.ts";

const MOST_NAMES = 8;

/** Joins `items`, and ends in an ellipsis if they are not all that there are. */
function list(demo: Demo, items: (string | number)[], isWhole: boolean): string {
  return [...items, ...(isWhole ? [] : ["…"])].join(demo.words.data.and);
}

function skipped(demo: Demo, { skippedLines, shape }: TableInfo): string[] {
  const total = demo.report.regression?.skipped ?? 0;
  // Sideways rows and lists put many points on one line, so a line's number would not tell which was skipped.
  if (shape !== "upright" && skippedLines.length > 0) return [fill(demo.words.data.pointsSkipped, count(total))];
  const lines = list(demo, skippedLines, skippedLines.length === total);
  const phrase = total === 1 ? demo.words.data.oneSkipped : demo.words.data.skipped;
  return skippedLines.length > 0 ? [fill(phrase, count(total), lines)] : [];
}

function passed(demo: Demo, { passed, passedCount }: TableInfo): string[] {
  const listed = passed.reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const stretches = passed.map(([first, last]) => (first === last ? first : `${first}–${last}`));
  const phrase = passedCount === 1 ? demo.words.data.onePassed : demo.words.data.passed;
  return passedCount > 0 ? [fill(phrase, list(demo, stretches, listed >= passedCount))] : [];
}

/** Tells which numbers a chosen column's dates or words became. */
function conversions(demo: Demo, { columns }: TableInfo, { x, y }: Choice): string[] {
  return [...x, y].flatMap((index) => {
    const { firstDate, words } = columns[index] ?? {};
    if (firstDate) return [fill(demo.words.data.dates, label(demo, columns, index), firstDate)];
    return words ? [fill(demo.words.data.twoWords, label(demo, columns, index), ...words)] : [];
  });
}

/** Readers expect y to be the last column, so they are told if another was taken without their asking. */
function otherY(demo: Demo, { columns }: TableInfo, { y }: Choice): string[] {
  const last = columns.length - 1;
  if (y === last || "y" in demo.model.accepted || columns[y].name.toLowerCase() === "y") return [];
  return [fill(demo.words.notLast[columns[last].kind], label(demo, columns, y), label(demo, columns, last))];
}

/** What a reader must know about the fit on show, even without opening the preview. */
export function remarks(demo: Demo, info: TableInfo, choice: Choice): string[] {
  return [
    ...(info.shape === "sideways" ? [demo.words.data.sideways] : []),
    ...skipped(demo, info),
    ...passed(demo, info),
    ...otherY(demo, info, choice),
    ...conversions(demo, info, choice),
  ];
}

/** A sentence for each value in the fit that looks like a code for "missing". */
export function warnings(demo: Demo, { columns, missingCodes }: TableInfo): string[] {
  return missingCodes.map(({ column, value }) =>
    fill(demo.words.data.missingCode, short(value, 15), label(demo, columns, column)),
  );
}

function layout({ words }: Demo, { shape, rows, columns, delimiter, header }: TableInfo): string[] {
  if (shape !== "upright") return [fill(words.shapes[shape], count(rows), count(columns.length))];
  const delimiterNames: Record<string, string> = words.delimiterNames;
  return [
    fill(words.shapes.upright, count(rows), count(columns.length), delimiterNames[delimiter] ?? delimiter),
    header ? fill(words.data.header, header) : words.data.noHeader,
  ];
}

/** Everything that was done to the table, for the preview. */
export function findings(demo: Demo, info: TableInfo, choice: Choice): string[] {
  const { columns, strays, strayCount } = info;
  const features = ({ style, unit }: TableInfo["columns"][number]) => ({ ...style, unit });
  const convention = ([style, phrase]: [string, string]): string[] => {
    const indices = [...columns.keys()].filter(
      (index) => features(columns[index])[style as keyof Words["conventions"]],
    );
    const names = indices.slice(0, MOST_NAMES).map((index) => label(demo, columns, index));
    return names.length > 0 ? [fill(phrase, list(demo, names, names.length === indices.length))] : [];
  };
  const cited = strays.map(({ line, text }) => fill(demo.words.data.stray, text, line));
  const allCited = list(demo, cited, cited.length === strayCount);
  return [
    ...layout(demo, info),
    ...Object.entries(demo.words.conventions).flatMap(convention),
    ...conversions(demo, info, choice),
    ...(strayCount > 0 ? [fill(demo.words.data.strays, count(strayCount), allCited)] : []),
    ...skipped(demo, info),
    ...passed(demo, info),
  ];
}
