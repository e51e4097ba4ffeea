import { html, render } from "lit-html";
import { sentence } from "../sentences.ts";
import { workFor } from "../slices.ts";
import styles from "../styles/element.css";
import { applyTheme, type Colours, coloursOf, hex } from "../theme.ts";
import type { PictureView } from "../types.ts";
import { descriptions, words } from "../words/element.ts";
import { langOf } from "../words/say.ts";
import { Demo } from "./demo.ts";
import { layout } from "./layout.ts";
import { adopt, panelsLoading } from "./panels.ts";
import { Picture } from "./picture.ts";
import { watch } from "./watch.ts";

/** The time in each frame for maps that are still sharpening, in milliseconds. */
const MAP_TIME = 7;
/** A screen reader hears the verdict only once the reader has paused for this long. */
const ANNOUNCE_AFTER = 700;

/** Keeps an element's shadow root in step with its options: at most once a frame, and only while it is in sight. */
export class Display {
  readonly demo: Demo;
  #colours: Colours = new Map();
  #unwatch?: () => void;
  #isStarted = false;
  #isVisible = false;
  #isStale = true;
  #hasAutoplayed = false;
  #frame = 0;
  #announcement = 0;
  /** The `theme` and `lang` that the look was made for. Unset when the page around may have changed. */
  #look?: string;

  constructor(element: HTMLElement) {
    const root = element.attachShadow({ mode: "open" });
    this.demo = new Demo(element, root, () => this.#redraw());
    render(html`<slot></slot>`, root);
    adopt(root, styles);
  }

  /** Called once the core has loaded. */
  start(): void {
    this.#isStarted = true;
    if (this.demo.element.isConnected) this.resume();
  }

  /** Keeps the tag's own content, and says why there is no more. */
  fail(error: Error): void {
    const { demo } = this;
    this.#isStarted = false;
    demo.lang = langOf(inheritedLang(demo.element));
    const isForbidden = /unsafe-eval|CSP|Content.Security/i.test(error.message);
    const phrase =
      typeof WebAssembly !== "object" ? words.unsupported : isForbidden ? words.forbidden : words.cannotLoad;
    render(html`<slot></slot><p class="failure" role="alert">${demo.say(phrase, error.message)}</p>`, demo.root);
  }

  resume(): void {
    if (!this.#isStarted) return;
    this.#look = undefined;
    this.#unwatch ??= watch(this.demo.element, {
      onOptions: () => this.#redraw(),
      onSurroundings: () => {
        this.#look = undefined;
        this.#redraw();
      },
      onPrint: () => this.#draw(),
      onVisibility: (isVisible, isMostlyVisible) => {
        this.#isVisible = isVisible;
        if (isMostlyVisible) this.#autoplay();
        if (this.#isStale) this.#redraw();
      },
    });
    // Out of sight it still takes up its room, and its words can be found and read.
    this.#write();
    this.#redraw();
  }

  suspend(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#isVisible = false;
    this.#keepPictures([]);
    this.demo.model.release();
  }

  /** Draws whether or not it is in sight. */
  async drawNow(): Promise<void> {
    if (this.#unwatch) this.#draw();
    await panelsLoading();
    if (this.#unwatch && this.#isStale) this.#draw();
  }

  #redraw(): void {
    this.#isStale = true;
    if (this.#isVisible) this.#frame ||= requestAnimationFrame((now) => this.#onFrame(now));
  }

  #onFrame(now: number): void {
    const { demo } = this;
    this.#frame = 0;
    if (!this.#isVisible || !this.#isStale) return;
    if (demo.player.isPlaying) demo.player.tick(now);
    this.#draw();
  }

  #draw(): void {
    const { demo } = this;
    this.#write();
    const { stage } = demo.model;
    const isSharpening = workFor(MAP_TIME, () => stage.advance());
    for (const picture of this.demo.pictures.values()) picture.draw();
    this.#isStale = false;
    if (isSharpening || demo.player.isPlaying) this.#redraw();
  }

  /** Everything but the canvases. */
  #write(): void {
    const { demo } = this;
    demo.sync();
    const { report, stage } = demo.model;
    const isRestyled = this.#restyle();
    const pictures = this.#keepPictures(report.views.filter((view): view is PictureView => view in descriptions));
    const verdict = report.showsRuns ? sentence(stage, report, 0, demo.step, demo.lang) : "";
    render(layout(demo, pictures, verdict), demo.root);
    if (isRestyled) this.#paintControls();
    this.#announce(verdict);
  }

  /** Follows the language and the colours around the element. Returns whether there was any need to look. */
  #restyle(): boolean {
    const { demo } = this;
    const { theme = "auto" } = demo.report.settings;
    const look = theme + demo.element.lang + demo.element.className + demo.element.style.cssText;
    if (look === this.#look) return false;
    this.#look = look;
    demo.lang = langOf(inheritedLang(demo.element));
    const isDark = theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
    this.#colours = coloursOf(demo.element, isDark);
    applyTheme(demo.model.stage, this.#colours, demo.lang);
    return true;
  }

  #paintControls(): void {
    const { style } = this.demo.root.querySelector(".demo") as HTMLElement;
    for (const [role, colour] of this.#colours) style.setProperty(`--${role}`, hex(colour));
    const green = ((this.#colours.get("background") ?? 0) >> 8) & 0xff;
    style.colorScheme = green < 128 ? "dark" : "light";
  }

  #keepPictures(views: PictureView[]): Picture[] {
    for (const [view, picture] of this.demo.pictures) {
      if (views.includes(view)) continue;
      picture.release();
      this.demo.pictures.delete(view);
    }
    return views.map((view) => {
      const picture = this.demo.pictures.get(view) ?? new Picture(this.demo, view);
      this.demo.pictures.set(view, picture);
      return picture;
    });
  }

  #announce(text: string): void {
    const status = this.demo.root.querySelector("[role=status]") as HTMLElement;
    clearTimeout(this.#announcement);
    if (!this.demo.root.activeElement || this.demo.player.isPlaying || status.textContent === text) return;
    this.#announcement = setTimeout(() => status.replaceChildren(text), ANNOUNCE_AFTER);
  }

  #autoplay(): void {
    const { report, player, isTouched } = this.demo;
    if (this.#hasAutoplayed || isTouched || !report.settings.autoplay || !report.showsRuns) return;
    this.#hasAutoplayed = true;
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) player.toggle();
  }
}

/** The nearest `lang`, looking out through any shadow roots. */
function inheritedLang(element: Element): string | null {
  const root = element.getRootNode();
  return (
    element.closest("[lang]")?.getAttribute("lang") ?? (root instanceof ShadowRoot ? inheritedLang(root.host) : null)
  );
}
