// The full page in one file, with a scene in its tag.

import type { Shown } from "../element/shown.ts";
import { fill } from "../words/index.ts";
import { ownFile } from "./host.ts";
import { ownSource } from "./own-source.ts";
import { forPage, sceneOf } from "./scene.ts";
import { openingTag } from "./snippets.ts";

const OPENING_TAG = /<gradient-descent(?:\s+[\w-]+(?:="[^"]*")?)*\s*>/;

export async function htmlFile(shown: Shown, hasAllColumns: boolean, signal: AbortSignal): Promise<Blob> {
  const [scene, address] = [forPage(shown, await sceneOf(shown, hasAllColumns)), ownFile("standalone.html")];
  const source: string =
    ownSource ?? (await fetch(address, { signal }).then((reply) => (reply.ok ? reply.text() : "")));
  const tag = OPENING_TAG.exec(source);
  if (!tag) throw new Error(fill(shown.words.share.missingFile, address.href));
  const [before, after] = [source.slice(0, tag.index), source.slice(tag.index + tag[0].length)];
  return new Blob([before, openingTag({ ...scene, controls: "all" }), after], { type: "text/html" });
}
