// What the type check cannot see in a translation: its blanks, and the keys that the core asks for.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { build } from "esbuild";
import { initSync, themeParts } from "../../build/wasm/descent.js";

const { outputFiles } = await build({ entryPoints: ["www/words/index.ts"], bundle: true, format: "esm", write: false });
const { english, loadWords, nextLanguage, wordsFor } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);
await loadWords();

/** The same tables, with each text replaced by the blanks that it has. */
function blanksIn(words) {
  if (typeof words === "string") return [...new Set(words.match(/\{\d\}/g))].sort();
  return Object.fromEntries(Object.entries(words).map(([key, value]) => [key, blanksIn(value)]));
}

for (let words = nextLanguage(english); words !== english; words = nextLanguage(words)) {
  test(`each text in "${words.code}" has the blanks of its English`, () => {
    assert.deepEqual(blanksIn(words), blanksIn(english));
  });
}

test("the figure's table has the keys that the core asks for", () => {
  initSync({ module: readFileSync("dist/descent.wasm") });
  assert.deepEqual(Object.keys(english.figure).sort(), themeParts(false).words.sort());
});

test("a language tag picks its language, and an unknown one gets English", () => {
  const codes = ["zh", "zh-CN", "ZH-Hant", "en-GB", "zha", "", undefined].map((tag) => wordsFor(tag).code);
  assert.deepEqual(codes, ["zh", "zh", "zh", "en", "en", "en", "en"]);
});
