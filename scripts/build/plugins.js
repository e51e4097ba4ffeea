// The project's esbuild plugins.
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { transform } from "esbuild";

/**
 * A stylesheet that a script imports arrives as minified text.
 * @type {import("esbuild").Plugin}
 */
export const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const options = { loader: "css", minify: true, charset: "utf8", sourcefile: path };
      const { code, warnings } = await transform(await readFile(path, "utf8"), options);
      return { contents: code.trim(), loader: "text", warnings };
    });
  },
};

/**
 * Swaps the module that fetches the wasm for the one that holds it.
 * @type {import("esbuild").Plugin}
 */
export const inlineWasm = {
  name: "inline-wasm",
  setup(build) {
    build.onResolve({ filter: /\/wasm-source(\.[jt]s)?$/ }, () => ({ path: resolve("www/module/wasm-inline.ts") }));
  },
};

/**
 * esbuild makes a chunk for each set of entries that share code, so every lazy module would split the eager code
 * further, into more requests that compress worse. If each of them imports all of descent.ts, it stays in one chunk.
 * @type {import("esbuild").Plugin}
 */
export const oneEagerChunk = {
  name: "one-eager-chunk",
  setup(build) {
    const lazy = new Set();
    build.onResolve({ filter: /./ }, async ({ path, kind, resolveDir }) => {
      if (kind === "dynamic-import")
        lazy.add((await build.resolve(path, { kind: "import-statement", resolveDir })).path);
    });
    build.onLoad({ filter: /\.[jt]s$/ }, async ({ path }) => {
      if (!lazy.has(path)) return;
      const contents = `${await readFile(path, "utf8")}\nimport ${JSON.stringify(resolve("www/descent.ts"))};`;
      return { contents, loader: "default" };
    });
  },
};
