// The words that a plain embed does without.

export * from "./data.ts";
export * from "./lessons.ts";
export * from "./page.ts";
export * from "./panels.ts";
export * from "./refusals.ts";
export * from "./share.ts";
