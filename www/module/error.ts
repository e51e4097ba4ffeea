import type { Refusal } from "../../build/wasm/descent.js";
import { english, fill, type Words } from "../words/index.ts";

export type { Refusal };

/**
 * A refusal without the help of the word tables, such as `not above zero [-1]`.
 * @internal
 */
export function tersely({ cause, details }: Refusal): string {
  return [cause.replaceAll("-", " "), ...details.map((detail) => `[${detail}]`)].join(" ");
}

/**
 * A refusal as a sentence. An element may be refused an option before it has fetched the sentences.
 * @internal
 */
export function explain(refusal: Refusal, { refusals }: Words): string {
  const sentence = refusals?.[refusal.cause];
  return sentence ? fill(sentence, ...refusal.details) : tersely(refusal);
}

/** Bad input. The message names the option and the cause. */
export class DescentError extends Error {
  override name = "DescentError";
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(
      `${refusal.option}: ${explain(refusal, english)}${refusal.place ? ` (at character ${refusal.place[0] + 1})` : ""}`,
    );
    this.refusal = refusal;
  }

  /**
   * The core throws refusals as plain objects. Anything else passes through.
   * @internal
   */
  static from(thrown: unknown): unknown {
    return typeof thrown === "object" && !(thrown instanceof Error) ? new DescentError(thrown as Refusal) : thrown;
  }
}
