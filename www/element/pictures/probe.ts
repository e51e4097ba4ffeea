import type { Readout } from "../../../build/wasm/descent.js";
import type { Pair } from "../../module/report.ts";
import type { Channel, Shown } from "../shown.ts";
import type { Picture } from "./picture.ts";

/** A pixel of a picture, or a step of the reader's run as that picture shows it. */
type Target = { picture: Picture; pixel?: Pair; step?: number };

/** The point that the reader asks about. The core tells its numbers there, and marks it in every other view. */
export class Probe {
  #target?: Target;
  #readout?: Readout;

  constructor(readonly channel: Channel) {
    channel.root.addEventListener("pointerdown", () => this.clear(), { capture: true });
  }

  /** The pixel that is asked about, if it is one of this picture's. */
  pixelIn(picture: Picture): Pair | undefined {
    return this.#target?.picture === picture ? this.#target.pixel : undefined;
  }

  point(picture: Picture, pixel: Pair): Readout | undefined {
    return this.#aim({ picture, pixel });
  }

  /** Moves along the reader's path by so many steps. The first move goes to one of its ends. */
  walk(picture: Picture, steps: number): Readout | undefined {
    const { step: onShow } = this.channel.now();
    const from = this.#readout?.step ?? (steps > 0 ? -1 : onShow + 1);
    return this.#aim({ picture, step: Math.min(Math.max(from + steps, 0), onShow) });
  }

  /** Returns whether there was anything to clear. */
  clear(): boolean {
    if (!this.#target) return false;
    this.#aim(undefined);
    return true;
  }

  /** Takes the reading afresh. What lies at the target changes with the scene and with the step on show. */
  read(shown: Shown): void {
    const { picture, pixel, step } = this.#target ?? {};
    if (!picture && !this.#readout) return;
    const isThere = picture?.node.isConnected;
    this.#readout = isThere && pixel ? picture.readAt(shown, pixel) : shown.core.readStep(picture?.view ?? "", step);
  }

  #aim(target: Target | undefined): Readout | undefined {
    this.#target = target;
    this.read(this.channel.now());
    this.channel.redraw();
    return this.#readout;
  }
}
