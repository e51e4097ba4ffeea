export * from "./element.ts";
export * from "./figure.ts";
export * from "./verdicts.ts";

export const htmlLang = "zh-Hans";
export const name = "中文";

export const loadOnDemand = () => import("./on-demand.ts");
