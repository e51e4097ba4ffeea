// What `npm pack` gives, installed in a project outside the checkout.
import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { bin } from "../../scripts/shell.js";
import { launch, open, serve } from "../browser/harness.js";
import { post, ready, tag, untilPainted, verdict } from "../browser/host.js";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "descent-package-"));
after(() => rmSync(folder, { recursive: true }));
const [copy, app] = [join(folder, "copy"), join(folder, "app")];

// A copy without scripts is packed, since `prepare` would rebuild dist/ while other tests read it.
const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
for (const name of [...manifest.files, ".gitignore"]) cpSync(join(root, name), join(copy, name), { recursive: true });
writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
const [{ filename }] = JSON.parse(execSync("npm pack --json", { cwd: copy }));

mkdirSync(app);
writeFileSync(join(app, "package.json"), '{ "type": "module" }');
execSync(`npm install --offline --no-audit ../copy/${filename}`, { cwd: app });
rmSync(copy, { recursive: true });

const node = (...args) => execFileSync(process.execPath, args, { cwd: app, encoding: "utf8" });

test("it runs in Node, in both of its builds", () => {
  const program = `import { init, run, svg } from "descent";
    await init();
    console.log(run({ theta: [0.5], eta: 0.1 }).steps + svg().slice(0, 4));`;
  writeFileSync(join(app, "main.js"), program);
  assert.equal(node("main.js").trim(), "44<svg");
  assert.equal(node("--conditions=development", "main.js").trim(), "44<svg");
});

test("its types accept good calls and refuse bad ones", () => {
  const program = `import { run, type Verdict } from "descent";
    export const verdict: Verdict = run({ optimizer: "adam" }).verdict;
    export const steps: number | undefined = document.createElement("gradient-descent").result?.steps;
    // @ts-expect-error
    run({ optimizer: "guess" });`;
  writeFileSync(join(app, "typed.ts"), program);
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--noEmit", "--strict", "--module", module, "--target", "es2022", "--lib", "es2022,dom"];
    assert.equal(node(join(root, bin.tsc), ...flags, "typed.ts"), "");
  }
});

test("it works from a plain script tag", async (t) => {
  const script = '<script type="module" src="node_modules/descent/dist/descent.js"></script>';
  const pages = { "index.html": post(tag('views="landscape,result"'), script) };
  const [browser, site] = await Promise.all([launch(), serve({ folder: app, pages })]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await open(t, browser, site.url);
  await ready(page);
  await untilPainted(page);
  assert.match(await verdict(page), /Converged in 45 steps/);
  assert.deepEqual(errors, []);
});
