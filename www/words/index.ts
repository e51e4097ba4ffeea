// Every text that a reader sees. Each language has a folder, and English is the type that the others must satisfy.

import { retrying } from "../module/retry.ts";
import * as folders from "./languages.ts";

type UpFront = Omit<typeof import("./en/index.ts"), "loadOnDemand">;
type OnDemand = typeof import("./en/on-demand.ts");
type Folder = UpFront & { loadOnDemand(): Promise<OnDemand> };

/** All the tables of words, as English has them. */
export type English = UpFront & OnDemand;

/** One language's words. The tables that its on-demand.ts lists are there only after `loadWords`. */
export type Words = English & { code: string };

const languages = Object.entries<Folder>(folders).map(([code, folder]) => ({ code, ...folder }) as Words & Folder);

export const english: Words = languages[Object.keys(folders).indexOf("en")];

/** The words for a language tag such as `zh-CN`. A language that has no folder gets English. */
export function wordsFor(tag: string | null | undefined): Words {
  const code = tag?.toLowerCase().split("-")[0];
  return languages.find((words) => words.code === code) ?? english;
}

/** The language that the page's switch leads to. After the last comes the first. */
export function nextLanguage({ code }: Words): Words {
  const index = languages.findIndex((words) => words.code === code);
  return languages[(index + 1) % languages.length];
}

const fetchers = languages.map((words) => retrying(words.loadOnDemand));

/** Fetches the on-demand words of every language, so that a change of language never has to wait. */
export async function loadWords(): Promise<void> {
  await Promise.all(languages.map(async (words, index) => Object.assign(words, await fetchers[index]())));
}

/** A text with its blanks `{0}`, `{1}`… filled in. */
export function fill(text: string, ...blanks: (string | number)[]): string {
  return text.replace(/\{(\d)\}/g, (_, index) => String(blanks[index]));
}
