// Every text is a pair in one of this folder's tables: English, then Simplified Chinese.

export type Lang = "en" | "zh";
export type Phrase = readonly [english: string, chinese: string];

/** The language for a tag such as `zh-CN`. */
export function langOf(tag: string | null | undefined): Lang {
  return /^zh\b/i.test(tag ?? "") ? "zh" : "en";
}

/** A phrase, with `{0}`, `{1}`… filled in. */
export function say(lang: Lang, phrase: Phrase, ...blanks: (string | number)[]): string {
  return phrase[lang === "zh" ? 1 : 0].replace(/\{(\d)\}/g, (_, index) => String(blanks[index]));
}
