// A refusal in words.

import type { Refusal } from "./error.ts";
import { errors } from "./words/errors.ts";
import { formulaErrors } from "./words/formula-errors.ts";
import { type Lang, type Phrase, say } from "./words/say.ts";
import { tableErrors } from "./words/table-errors.ts";

const messages: Record<string, Phrase> = { ...errors, ...formulaErrors, ...tableErrors };

export function explain({ cause, details }: Refusal, lang: Lang): string {
  return say(lang, messages[cause], ...details);
}
