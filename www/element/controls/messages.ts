// Why an option was refused or passed over.

import { html } from "lit-html";
import { type Refusal, tersely } from "../../module/error.ts";
import { lazy } from "../lazy.ts";
import type { Channel, Shown } from "../shown.ts";

/** What the reader has written for an option, if anything. */
export function textOf({ typed, scene }: Shown, name: string): string | undefined {
  return typed?.name === name ? typed.text : scene.options[name];
}

/** A field that is being typed in answers for its draft, and no longer for the text that it had. */
export function refusalOf({ typed, hushed, refusals }: Shown, name: string): Refusal | undefined {
  if (name === hushed) return undefined;
  return typed?.name === name ? typed.refusal : refusals.get(name);
}

/** Why an option was refused, if it was. With `isAway`, the message is not beside a field, so it names the option. */
export function refusal(shown: Shown, channel: Channel, name: string, isAway = false): unknown {
  const refused = refusalOf(shown, name);
  shown.explained.add(name);
  if (!refused) return undefined;
  const terse = html`<p class="refusal" id="${name}-refusal" role="alert">${name}: ${tersely(refused)}</p>`;
  return lazy(shown, channel, (extras) => extras.refusalMessage(shown, channel.send, name, refused, isAway), terse);
}

/** The messages that have no field to stand beside. Call it after all the fields. */
export function messages(shown: Shown, channel: Channel): unknown {
  const { notice, refusals, explained, report, words } = shown;
  return [
    notice && html`<p class="refusal notice" role="alert">${words.linkFaults[notice]}</p>`,
    [...refusals.keys()].filter((name) => !explained.has(name)).map((name) => refusal(shown, channel, name, true)),
    report.unused.map((unused) => lazy(shown, channel, (extras) => extras.unusedNote(unused, words))),
  ];
}
