// The docs' examples run, and give the values that they show.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

const pages = ["README.md", "README.zh.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith(".md"))
  .map((name) => ({ name, text: readFileSync(name, "utf8") }));
const built = pathToFileURL(resolve("dist/descent.js")).href;

const examples = pages.flatMap(({ name, text }) =>
  [...text.matchAll(/^```js\n(.*?)^```/gms)]
    .map(([, code]) => ({ name, code }))
    .filter(({ code }) => code.includes("// →")),
);

test("the docs have examples to run", () => assert.ok(examples.length >= 4));

for (const [index, { name, code }] of examples.entries()) {
  test(`example ${index + 1}, in ${name}`, async () => {
    const checked = code
      .replaceAll('from "descent"', `from "${built}"`)
      .replace(/^(.+); \/\/ → (.+)$/gm, "assert.deepEqual($1, $2);");
    assert.doesNotMatch(checked, /→/);
    await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${checked}`)}`);
  });
}

test("every link in the docs leads to a file", () => {
  const links = pages.flatMap(({ name, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)].map(([, target]) => join(dirname(name), target)),
  );
  assert.ok(links.length > 10);
  assert.deepEqual(
    links.filter((path) => !existsSync(path)),
    [],
  );
});

test("docs/api.md names every option", () => {
  const names = readFileSync("src/options/rows.rs", "utf8").match(/(?<=^ {8})\w+(?=: .* => )/gm);
  const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const reference = readFileSync("docs/api.md", "utf8");
  assert.ok(names.length > 30);
  assert.deepEqual(
    names.filter((name) => !reference.includes(`\`${camelCase(name)}\``)),
    [],
  );
});
