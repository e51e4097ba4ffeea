import { Opened } from "../element/panels/opened.ts";
import { type Channel, has } from "../element/shown.ts";
import { Loader } from "./loader.ts";

/** Takes a file that is dropped anywhere on the element, and a paste while the focus is in it. */
export class Intake {
  constructor(readonly channel: Channel) {
    const { root } = channel;
    const element = root.host as HTMLElement;
    for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
      element.addEventListener(type, (event) => this.#onDrag(event));
    }
    // Outside a field, a paste may go to the body and not to the focus.
    const onPaste = (event: ClipboardEvent): void => void (root.activeElement && this.takePaste(event));
    const listenForPaste = (): void => element.ownerDocument.addEventListener("paste", onPaste);
    element.addEventListener("focusin", listenForPaste);
    element.addEventListener("focusout", () => element.ownerDocument.removeEventListener("paste", onPaste));
    if (root.activeElement) listenForPaste();
  }

  takePaste(event: ClipboardEvent): void {
    const { clipboardData, defaultPrevented } = event;
    const isInAField = this.channel.root.activeElement?.matches("[type=text], textarea");
    if (!this.#isWelcome || !clipboardData || defaultPrevented || isInAField) return;
    // A spreadsheet copies a picture of its cells too, so text comes first.
    const text = clipboardData.getData("text/plain");
    if (/[\r\n]/.test(text.trim()) || clipboardData.files.length === 0) this.#loaderFor(event).takeText(text);
    else this.#loaderFor(event).takeFiles(clipboardData.files);
  }

  get #isWelcome(): boolean {
    return has(this.channel.now().report, "data");
  }

  #onDrag(event: DragEvent): void {
    const { dataTransfer, type } = event;
    if (!dataTransfer?.types.includes("Files") || !this.#isWelcome) return;
    event.preventDefault();
    const isOver = type === "dragover" || type === "dragenter";
    this.channel.root.querySelector(".demo")?.toggleAttribute("data-dropping", isOver);
    if (type === "drop") this.#loaderFor(event).takeFiles(dataTransfer.files);
  }

  /** The data panel opens, since that is where the preview and any message are. */
  #loaderFor(event: Event): Loader {
    const { own, now } = this.channel;
    event.preventDefault();
    own(Opened).open("data");
    return own(Loader).follow(now());
  }
}
