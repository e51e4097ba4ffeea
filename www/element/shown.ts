// What a part of the demo is given: the data that it shows, and a channel for whatever the reader does to it.

import type { LiveScene } from "../../build/wasm/descent.js";
import type { Refusal } from "../module/error.ts";
import type { Report } from "../module/report.ts";
import type { Colours } from "../module/theme.ts";
import type { Control, PictureView } from "../module/types.ts";
import type { Work } from "../module/work.ts";
import type { Words } from "../words/index.ts";
import type { Picture } from "./pictures/picture.ts";
import type { Player } from "./player.ts";
import type { Send } from "./scene/actions.ts";
import type { Scene } from "./scene/scene.ts";
import type { Typed, Typing } from "./typing.ts";

/** All that one drawing shows. */
export interface Shown {
  /** What the reader asked for. */
  readonly scene: Scene;
  /** The options and the table that the pictures were made from, preferences included. */
  readonly accepted: Scene;
  /** Why each option that is not in `accepted` was refused. */
  readonly refusals: ReadonlyMap<string, Refusal>;
  /** The messages that some part has shown in this drawing, so that no other repeats them. */
  readonly explained: Set<string>;
  /** The text that is being typed into a field. */
  readonly typed?: Typed;
  /** The option whose refusal is held back until a press ends. */
  readonly hushed?: string;
  /** Why the link that was opened could not be shown whole. */
  readonly notice?: keyof Words["linkFaults"];
  /** The table that the author gave by `src` or in a child script, if there is one. */
  readonly source?: { subject: string; problem?: Error };

  readonly report: Report;
  /** The runs themselves, in the core. */
  readonly core: LiveScene;
  /** Aborts once these runs are replaced. */
  readonly outdated: AbortSignal;
  /** The work on the scene that was last asked for. */
  readonly work?: Work;
  /** Whether nothing has been accepted yet, so that there is no picture. */
  readonly isBlank: boolean;

  /** The step on show, and the length of the longest run. */
  readonly step: number;
  readonly steps: number;
  readonly isPlaying: boolean;
  /** Whether a drag, or a key that is held down, is under way. */
  readonly isInGesture: boolean;
  /** Whether the reader has changed anything yet. */
  readonly isTouched: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly words: Words;
  readonly colours: Colours;
}

export interface Channel {
  readonly send: Send;
  /** Between these two calls, all that is sent is one gesture, which one Undo takes back. */
  beginGesture(): void;
  endGesture(): void;
  undo(): void;
  redo(): void;
  readonly player: Pick<Player, "seek" | "skip" | "toggle" | "playIfWelcome">;
  readonly typing: Pick<Typing, "typed" | "type" | "leave" | "finish" | "cancel">;
  /** Works out the scene again, after that was cancelled. */
  rerun(): void;
  /** Asks for a drawing in the next frame. */
  redraw(): void;
  /** What is shown by now, for a part that goes on working between drawings. */
  now(): Shown;
  /** The element's one instance of a class. A part keeps there whatever must outlast a drawing. */
  own<State>(Kind: new (channel: Channel) => State): State;
  picture(view: PictureView): Picture | undefined;
  /** Where the parts are, for listening and for scrolling. */
  readonly root: ShadowRoot;
}

const DEFAULT_CONTROLS = ["theta", "eta", "play"];

export function has({ settings }: Report, control: Control | "all"): boolean {
  const controls: readonly string[] = settings.controls ?? DEFAULT_CONTROLS;
  return controls.includes(control) || controls.includes("all");
}

/** Whether to show the run's verdict and controls. A bare scatter plot has no run to describe. */
export function tellsOfRun({ showsRuns, views, settings: { controls = ["none"] } }: Report): boolean {
  return showsRuns && !(views.join() === "data" && controls.includes("none"));
}
