import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { bin, run } from "../shell.js";

/** Writes descent.d.ts, and beside it the declarations that it refers to. `npm test` does the type check. */
export function writeTypes() {
  rmSync("build/types", { recursive: true, force: true });
  const emit = ["--noEmit", "false", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run(process.execPath, [bin.tsc, ...emit, "--rootDir", "www", "--outDir", "build/types"]);
  // The bindings use Symbol.dispose, which a user's own `lib` setting may lack.
  const bindings = readFileSync("build/wasm/descent.d.ts", "utf8");
  writeFileSync("build/types/bindings.d.ts", `/// <reference lib="esnext.disposable" />\n${bindings}`);

  const modules = new Set(["descent"]);
  for (const module of modules) {
    const text = readFileSync(`build/types/${module}.d.ts`, "utf8")
      // The bindings lie one folder above www/, and their copy lies at the top of dist/.
      .replace(/"\.\.\/((?:\.\.\/)*)build\/wasm\/descent\.js"/g, '"./$1bindings.js"')
      // With `.js` on the end, an import resolves under every setting that a user's tsconfig may have.
      .replace(/(?<=(?:from |import[ (])")(\.[^"]+?)(?:\.[jt]s)?(?=")/g, (_, path) => {
        modules.add(posix.join(posix.dirname(module), path));
        return `${path}.js`;
      });
    const file = join("dist", `${module}.d.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
