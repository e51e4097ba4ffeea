import { build } from "esbuild";
import { fail } from "../shell.js";
import { cssAsText, inlineWasm, oneEagerChunk } from "./plugins.js";

/** @type {import("esbuild").BuildOptions} */
const common = {
  bundle: true,
  minify: true,
  charset: "utf8",
  target: "es2022",
  outdir: "dist",
  loader: { ".wasm": "binary" },
  // lit-html's build for Node also works in a browser, while its build for browsers cannot load without a `document`.
  platform: "neutral",
  conditions: ["node"],
  mainFields: ["module", "main"],
};

/**
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<import("esbuild").BuildResult>}
 */
function bundle(options) {
  return build({ ...common, ...options }).catch(() => fail("esbuild failed"));
}

/**
 * Writes descent.js, and the chunks that it loads at once or on demand.
 * @returns {Promise<string[]>} The scripts that load when descent.js does, itself included.
 */
export async function writeModules() {
  const { metafile } = await bundle({
    entryPoints: ["www/descent.ts"],
    format: "esm",
    splitting: true,
    metafile: true,
    plugins: [cssAsText, oneEagerChunk],
  });
  const eager = new Set(["dist/descent.js"]);
  for (const file of eager) {
    for (const { path, kind } of metafile.outputs[file].imports) if (kind === "import-statement") eager.add(path);
  }
  return [...eager];
}

/** Writes page.js. It holds every part, so that no panel has to wait for the network once the page has loaded. */
export async function writePageModule() {
  await bundle({ entryPoints: ["www/page/page.ts"], format: "esm", plugins: [cssAsText] });
}

/**
 * Writes the module that package.json gives to development servers. Up to version 7, Vite's moves a package's scripts
 * away from its other files, so this one holds the wasm.
 */
export async function writeDevelopmentModule() {
  await bundle({ entryPoints: { "descent.dev": "www/descent.ts" }, format: "esm", plugins: [cssAsText, inlineWasm] });
}

/**
 * One classic script that holds the wasm and every lazy chunk, for pages that can fetch neither.
 * @param {string} entry
 * @returns {Promise<string>}
 */
export async function classicScript(entry) {
  const { outputFiles } = await bundle({
    entryPoints: [entry],
    format: "iife",
    write: false,
    // Escapes `</script`, which esbuild does unasked only when its platform is "browser".
    supported: { "inline-script": true },
    // Such a script is in its page, or beside it.
    define: { "import.meta.url": "location.href" },
    plugins: [cssAsText, inlineWasm],
  });
  return outputFiles[0].text;
}

/** Writes the stylesheets that pages link. */
export async function writeStyles() {
  const ofPages = Object.fromEntries(["page", "embed", "post"].map((name) => [name, `www/${name}/${name}.css`]));
  await bundle({ entryPoints: { descent: "www/element/room.css", ...ofPages }, target: "esnext" });
}
