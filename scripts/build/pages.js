import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { fail } from "../shell.js";
import { classicScript } from "./bundles.js";

/** Writes the HTML pages and their classic scripts. The stylesheets must be in dist/ already. */
export async function writePages() {
  for (const name of ["embed", "post"]) {
    copyFileSync(`www/${name}/${name}.html`, `dist/${name}.html`);
    writeFileSync(`dist/${name}.js`, await classicScript(`www/${name}/${name}.ts`));
  }
  copyFileSync("index.html", "dist/index.html");
  writeFileSync("dist/standalone.html", standalone(await classicScript("www/page/page.ts")));
}

/**
 * index.html with its styles and its script inside it.
 * @param {string} script
 */
function standalone(script) {
  // `<!--` can hide the end of a script from the HTML parser. esbuild escapes `</script` itself.
  const inlineScript = `<script>${script.replaceAll("<!--", "<!\\x2d-")}</script>`;
  let html = readFileSync("index.html", "utf8");
  html = replace(html, /<link rel="stylesheet" href="(.+?)" ?\/?>/g, (_, name) => {
    return `<style>${readFileSync(`dist/${name}`, "utf8")}</style>`;
  });
  html = replace(html, /<script type="module" src="page\.js"><\/script>/, () => "");
  // An inline classic script cannot be deferred, so it comes last.
  return replace(html, /<\/body>/, () => `${inlineScript}</body>`);
}

/**
 * @param {string} html
 * @param {RegExp} pattern
 * @param {(...match: string[]) => string} replacement
 */
function replace(html, pattern, replacement) {
  if (html.search(pattern) < 0) fail(`standalone.html cannot be made: nothing in index.html matches ${pattern}`);
  return html.replace(pattern, replacement);
}
