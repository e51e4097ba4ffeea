import { errors } from "./words/errors.ts";
import { formulaErrors } from "./words/formula-errors.ts";
import { type Lang, type Phrase, say } from "./words/say.ts";
import { tableErrors } from "./words/table-errors.ts";

const messages: Record<string, Phrase> = { ...errors, ...formulaErrors, ...tableErrors };

/** Why an input was refused, as data. */
export interface Refusal {
  /** The option at fault. */
  option: string;
  /** A fixed key, such as `not-a-number`. */
  cause: string;
  details: string[];
  /** The characters at fault in the option's text: the first, and the one after the last. */
  place?: [number, number];
}

/** Bad input. The message names the option and the cause. */
export class DescentError extends Error {
  override name = "DescentError";
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(
      `${refusal.option}: ${explain(refusal, "en")}${refusal.place ? ` (at character ${refusal.place[0] + 1})` : ""}`,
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

/** @internal */
export function explain({ cause, details }: Refusal, lang: Lang): string {
  return say(lang, messages[cause], ...details);
}
