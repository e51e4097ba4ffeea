// Writes the link, snippet or script that the Share panel shows, with what the reader should know about it.

import { currentInfo } from "../data/info.ts";
import type { Shown } from "../element/shown.ts";
import { count } from "../module/format.ts";
import { caption } from "../module/sentences.ts";
import { fill } from "../words/index.ts";
import { frameHeight, WIDEST_FRAME } from "./height.ts";
import { ownHost, publicFolder } from "./host.ts";
import { isTable, lacksTable, MOST_PACKED, MOST_UNPACKED, writeOptions } from "./link.ts";
import { numpyScript, whyNoScript } from "./numpy.ts";
import { forPage, framed, sceneOf } from "./scene.ts";
import type { Choices } from "./sharing.ts";
import { iframe, markdown, twoLines } from "./snippets.ts";

export const FILE_NAME = "gradient-descent";
/** The most characters of table that a tag may hold. */
const MOST_IN_A_TAG = 100_000;
/** The height of a large monitor, in CSS pixels. */
const SCREEN_HEIGHT = 1000;

export interface Draft {
  /** The text to copy. It is unset if it would not work for other people. */
  text?: string;
  notes: string[];
  /** Why dist/ has to be hosted first. */
  needsHost?: "private" | "incomplete";
  /** Whether the table is past this way's limit. */
  needsFile?: boolean;
}

export async function draft(shown: Shown, choices: Required<Choices>, root: ShadowRoot): Promise<Draft> {
  if (choices.way === "file") return { notes: currentInfo(shown) ? [shown.words.share.dataInFile] : [] };
  if (choices.way === "numbers") {
    const refusal = whyNoScript(shown);
    return refusal ? { notes: [refusal] } : { text: numpyScript(shown), notes: [] };
  }
  const host = await ownHost();
  const folder = host.folder ?? publicFolder(choices.folder.trim());
  const drafted = await snippet(shown, choices, root, folder);
  const isEmbed = choices.way === "tag" || choices.way === "iframe";
  if (drafted.text && choices.way === "tag" && (host.flaw === "no-cors" || !host.folder))
    drafted.notes.push(shown.words.share.noCors);
  if (drafted.text && isEmbed && folder?.startsWith("http:")) drafted.notes.push(shown.words.share.noHttps);
  return host.flaw === "no-cors" || drafted.needsFile ? drafted : { ...drafted, needsHost: host.flaw };
}

async function snippet(
  shown: Shown,
  { way, extent, autoplay, format, hasAllColumns }: Required<Choices>,
  root: ShadowRoot,
  folder?: string,
): Promise<Draft> {
  const scene = await sceneOf(shown, hasAllColumns);
  const embedded = { ...framed(shown, scene, extent), ...(autoplay && { autoplay: "" }) };
  const { data = "" } = scene;
  const step = way === "picture" && format === "gif" ? shown.steps : shown.step;
  const [first = ""] = caption(shown.core, shown.report, step, shown.words);
  const description = `${shown.words.share.figure}${first}`.trim().replaceAll("\u00a0", " ");

  if (way === "tag") {
    if (data.length > MOST_IN_A_TAG)
      return { notes: [fill(shown.words.share.tooBigForTag, count(MOST_IN_A_TAG))], needsFile: true };
    const notes = folder && isTable(data) ? [shown.words.share.dataInTag] : [];
    return { text: folder && twoLines(folder, embedded, description), notes };
  }

  // An iframe cannot see the language of the post around it.
  const texts = way === "iframe" ? { ...embedded, lang: shown.words.code } : forPage(shown, scene);
  const options = await writeOptions(texts);
  const image = (link?: string): string | undefined =>
    way === "picture" ? markdown(`${FILE_NAME}.${format}`, description, link) : undefined;
  if (lacksTable(options)) {
    return {
      text: image(),
      notes: [fill(shown.words.share.tooBigForLink, count(MOST_PACKED), MOST_UNPACKED / 1e6)],
      needsFile: true,
    };
  }
  if (!folder) return { text: image(), notes: [] };
  const notes = isTable(data) ? [shown.words.share.dataInLink] : [];
  const link = `${folder}${way === "iframe" ? "embed" : "index"}.html${options}`;
  if (way !== "iframe") return { text: image(link) ?? link, notes };
  const height = await frameHeight(root, texts);
  if (height > SCREEN_HEIGHT && extent !== "plain") notes.push(fill(shown.words.share.tallFrame, count(height)));
  return { text: iframe(link, description, WIDEST_FRAME, height), notes };
}
