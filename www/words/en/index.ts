// The words that every embed downloads.

export * from "./element.ts";
export * from "./figure.ts";
export * from "./verdicts.ts";

/** The value of the HTML `lang` attribute on text in this language. */
export const htmlLang: string = "en";
/** The language's name for itself, which labels the page's switch. */
export const name: string = "English";

export const loadOnDemand = () => import("./on-demand.ts");
