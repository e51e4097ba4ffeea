// The race between the optimizers, each at its best rate.

import { html, type TemplateResult } from "lit-html";
import type { Entrant, LiveScene } from "../../../build/wasm/descent.js";
import { type Steps, stepsOf, Work } from "../../module/work.ts";
import { progress } from "../controls/progress.ts";
import { showRace } from "../scene/pins.ts";
import type { Channel, Shown } from "../shown.ts";
import { onceDrawn, reveal } from "./form.ts";

class Race {
  work?: Work;

  constructor(readonly channel: Channel) {}

  begin(): void {
    const { core, outdated, work } = this.channel.now();
    if (work?.state !== "finished") return;
    this.work?.cancel();
    let entrants: Entrant[] | undefined;
    function* search(scene: LiveScene): Steps {
      entrants = yield* stepsOf<Entrant[]>(scene.race());
    }
    this.work = new Work(search(core), { firstSlice: 30, signal: outdated, onChange: this.channel.redraw });
    this.work.ended.then(() => entrants && !outdated.aborted && this.#show(entrants));
  }

  #show(entrants: Entrant[]): void {
    const { send, player, root } = this.channel;
    send(showRace(entrants));
    player.seek(Infinity);
    player.playIfWelcome();
    reveal(root, ".picture");
    onceDrawn(root, ".racing ~ .compared", (ranking) => ranking.scrollIntoView({ block: "nearest" }));
  }
}

export function raceControl({ work, words }: Shown, { own }: Channel): TemplateResult {
  const race = own(Race);
  return html`<p class="racing"><button class="race" aria-disabled=${work?.state !== "finished"} @click=${() => race.begin()}>${words.panels.race}</button>
    ${progress(words, words.panels.searchingRates, race.work)}</p>
    <p class="note">${words.panels.raceHint}</p>`;
}
