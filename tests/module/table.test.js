import assert from "node:assert/strict";
import { test } from "node:test";
import { init, loadTable, run } from "../../dist/descent.js";

await init();

const rows = (count, row) => Array.from({ length: count }, (_, index) => row(index)).join("\n");
const LONG = `a,b,c\n${rows(20_000, (index) => `${index % 89},${index % 97},${4 + (index % 89) - 2 * (index % 97)}`)}`;
const rounded = (values) => values.map((value) => Number(value.toFixed(8)));

/** Makes every slice of work as short as it can be, whatever the machine's speed. */
function slowDown(t) {
  let time = 0;
  t.mock.method(performance, "now", () => (time += 100));
}

test("progress rises to 1, and other tasks run meanwhile", async (t) => {
  slowDown(t);
  const events = [];
  await loadTable(LONG, {
    onProgress: (share) => {
      events.push(share);
      if (events.length === 1) setImmediate(() => events.push("other"));
    },
  });
  const shares = events.filter((event) => event !== "other");
  assert.ok(shares.length > 3 && shares.every((share, index) => share > (shares[index - 1] ?? 0)));
  assert.ok(events.includes("other"));
  assert.equal(events.at(-1), 1);
});

test("an abort rejects with its reason, before the start or midway, and the next load works", async (t) => {
  slowDown(t);
  const reason = new Error("enough");
  await assert.rejects(loadTable(LONG, { signal: AbortSignal.abort(reason) }), reason);
  const stop = new AbortController();
  const onProgress = t.mock.fn(() => stop.abort(reason));
  await assert.rejects(loadTable(LONG, { signal: stop.signal, onProgress }), reason);
  assert.equal(onProgress.mock.callCount(), 1);
  assert.equal(run({ data: await loadTable(LONG) }).rows, 20_000);
});

test("a loaded table gives the same run as its text, with any columns and any number of times", async () => {
  const table = await loadTable(LONG);
  for (const options of [{}, { x: ["c", "b"], y: "a" }, { batch: 8, seed: 3, maxSteps: 50 }, {}]) {
    assert.deepEqual(run({ data: table, ...options }), run({ data: LONG, ...options }));
  }
  assert.deepEqual(rounded(run({ data: table }).exact), [4, 1, -2]);
  table.free();
  assert.throws(() => run({ data: table }), /data: .*freed/);
  assert.equal(run({ data: LONG }).verdict, "converged");
});

test("a character of two code units survives wherever the text is cut", async () => {
  for (const padding of ["", "x"]) {
    const table = await loadTable(`#${padding}${"🏠".repeat(20_000)}\n🏠,y\n1,3\n3,7\n`);
    assert.deepEqual(rounded(run({ data: table, x: ["🏠"] }).exact), [1, 2]);
  }
});

const wide = (columns, count) =>
  rows(count, (row) => rows(columns, (column) => ((row + 2) * (column + 3)) ** 2 % 1009).replaceAll("\n", ","));
const padded = (bytes) => `1,3\n3,7\n#${"-".repeat(bytes - 1)}\n`;
const filler = `#${"-".repeat(999_998)}\n`;
const limits = {
  columns: [(more) => wide(1_000 + more, 3), /1,?000 columns/],
  rows: [(more) => `${"1,2\n3,5\n".repeat(2_500_000)}${"4,4\n".repeat(more)}`, /5,?000,?000 rows/],
  "bytes in a row": [(more) => padded(1_000_000 + more), /Line 3 .* 1 MB/],
  bytes: [(more) => `1,3\n3,7\n${filler.repeat(100)}`.slice(0, 100_000_000 + more), /100 MB/],
};

for (const [name, [text, message]] of Object.entries(limits)) {
  test(`the limit on ${name} is exact`, async () => {
    const table = await loadTable(text(0));
    assert.equal(run({ data: table, x: [1], y: 2, maxSteps: 0 }).skipped, 0);
    table.free();
    await assert.rejects(loadTable(text(1)), message);
  });
}

test("100 features are fitted, and 101 load but must be chosen from", async () => {
  assert.equal(run({ data: await loadTable(wide(101, 150)), maxSteps: 0 }).exact.length, 101);
  const data = await loadTable(wide(102, 150));
  assert.throws(() => run({ data }), /101 features .* 100/);
  assert.equal(run({ data, x: [1, 2] }).rows, 150);
});

const CELLS = [
  [1250.5, -2.25, 2477.5],
  [980.25, 3.5, 1994.5],
  [2100.75, 0.5, 4205.5],
  [1500, -1.75, 2981.5],
  [760.5, 4.25, 1562.5],
];

function saved({
  between = ",",
  end = "\n",
  number = String,
  names = ["area", "tilt", "price"],
  above = [],
  below = [],
}) {
  const lines = [names, ...CELLS.map((row) => row.map(number))].map((cells) => cells.join(between));
  return [...above, ...lines.filter(Boolean), ...below].join(end) + end;
}

const inLocale = (locale, options) => (value) => value.toLocaleString(locale, options);
const dialects = {
  "CRLF with a BOM": `\ufeff${saved({ end: "\r\n" })}`,
  "CR alone": saved({ end: "\r" }),
  "blank rows": saved({ end: "\n\n", below: [",,"] }),
  tabs: saved({ between: "\t" }),
  "runs of spaces": saved({ between: "   " }),
  "full-width commas": saved({ between: "，", names: ["面积", "坡度", "价格"] }),
  "a sep= line": saved({ between: "|", above: ["sep=|"] }),
  "no header": saved({ names: [] }),
  "titles and comments": saved({ above: ["Prices in 2024", "# made up", ""], below: ["Source: nobody"] }),
  "German numbers": saved({ between: ";", number: inLocale("de") }),
  "French numbers": saved({ between: "\t", number: inLocale("fr") }),
  "Swedish numbers, with a true minus": saved({ between: ";", number: inLocale("sv") }),
  "quoted dollars": saved({ number: (value) => `"${inLocale("en", { style: "currency", currency: "USD" })(value)}"` }),
  exponents: saved({ number: (value) => value.toExponential().toUpperCase() }),
};

for (const [name, text] of Object.entries(dialects)) {
  test(`the same fit from ${name}`, async () => {
    assert.deepEqual(run({ data: await loadTable(text) }), run({ data: saved({}) }));
  });
}
