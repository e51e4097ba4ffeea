// The recipe for Hugo, as docs/embedding.md gives it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { need } from "../optional.js";
import { launch, open, serve } from "./harness.js";
import { ready, untilPainted } from "./host.js";

const root = join(import.meta.dirname, "../..");
const recipe = readFileSync(join(root, "docs/embedding.md"), "utf8").split("### Hugo")[1];
const block = (language) => recipe.split(`\`\`\`${language}`)[1].split("```")[0];

test("Hugo's shortcode makes live figures in a blog under a sub-path", async (t) => {
  const hugo = need(t, "Hugo");
  if (!hugo) return;
  const folder = mkdtempSync(join(tmpdir(), "descent-hugo-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = {
    "config.toml": 'baseURL = "http://localhost/blog/"',
    "layouts/_default/single.html": '<!doctype html><html lang="en"><meta charset="utf-8">{{ .Content }}</html>',
    "layouts/shortcodes/descent.html": block("go-html-template"),
    "content/posts/first.md": `---\ntitle: First\n---\nBefore.\n${block("markdown")}\nBetween.\n\n{{< descent >}}\n`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  cpSync(join(root, "dist"), join(folder, "static/descent"), { recursive: true });
  execFileSync(hugo, ["--source", folder]);

  const [browser, site] = await Promise.all([launch(), serve({ folder: join(folder, "public"), base: "/blog/" })]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await open(t, browser, `${site.url}posts/first/`);
  await ready(page);
  await untilPainted(page);
  const [given, plain] = await page.$$eval("gradient-descent", (demos) =>
    demos.map((demo) => ({
      options: Object.fromEntries([...demo.attributes].map(({ name, value }) => [name, value])),
      firstStep: [...demo.result.history.theta.slice(demo.result.theta.length, 2 * demo.result.theta.length)],
    })),
  );
  assert.deepEqual(given, {
    options: { formula: "x^2 + 4y^2", theta: "2,1", eta: "0.2", "max-steps": "500", compare: "eta=0.05&theta=-2,1" },
    firstStep: [2 - 0.2 * 4, 1 - 0.2 * 8],
  });
  assert.deepEqual([plain, errors], [{ options: {}, firstStep: [0.5] }, []]);
});
