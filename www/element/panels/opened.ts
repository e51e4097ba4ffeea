import type { Channel } from "../shown.ts";

/** Which of an element's panels the reader has open. A closed one is not rendered, so it does not slow a drag. */
export class Opened {
  /** The latest comes last. It is unset until a panel has been opened or closed. */
  names?: string[];

  constructor(readonly channel: Channel) {}

  set(names: string[]): void {
    this.names = names;
    this.channel.redraw();
  }

  open(name: string): void {
    this.close(name);
    this.names?.push(name);
  }

  close(name: string): void {
    this.set((this.names ?? []).filter((other) => other !== name));
  }
}
