// To add a language, copy zh/, translate it, and list it here under its ISO 639 code.

export * as en from "./en/index.ts";
export * as zh from "./zh/index.ts";
