import { html, render } from "lit-html";
import { sentence } from "../module/sentences.ts";
import { workFor } from "../module/slices.ts";
import { applyTheme, areDark, coloursOf, hex } from "../module/theme.ts";
import type { PictureView } from "../module/types.ts";
import { fill } from "../words/index.ts";
import { Announcer } from "./announcer.ts";
import controlStyles from "./controls/controls.css";
import { Demo } from "./demo.ts";
import frameStyles from "./element.css";
import { keepingFocus } from "./focus.ts";
import { listenForKeys } from "./keyboard.ts";
import { inAPost, type Layout } from "./layout.ts";
import { extras, extrasArrival } from "./lazy.ts";
import { Picture } from "./pictures/picture.ts";
import pictureStyles from "./pictures/pictures.css";
import { Probe } from "./pictures/probe.ts";
import { type Shown, tellsOfRun } from "./shown.ts";
import { adopt } from "./styles.ts";
import { lookOf } from "./surroundings.ts";
import { watch } from "./watch.ts";

/** The milliseconds that a frame may spend on refining basin maps and sweeps: at rest, and during a drag. */
const [MAP_TIME, MAP_TIME_IN_A_DRAG] = [7, 2];
/** A drawing whose script takes more milliseconds than this leaves the browser too little of the frame for its text. */
const SLOW = 4;
/** After such a drawing, a drag redraws only the pictures for this many milliseconds. */
const WORDLESS = 150;
/** room.css reserves space for the element with `::before`. This rule removes it, once there is content. */
const TAKE_OWN_ROOM = ":host::before{content:none!important}";

/**
 * Keeps an element's shadow root in step with its scene, at most once a frame. While the element is off screen,
 * its canvases are not drawn. Its text is still updated, since text takes up room and a screen reader can reach it.
 */
export class Display {
  readonly demo: Demo;
  layout: Layout = inAPost;
  readonly #announcer: Announcer;
  #unwatch?: () => void;
  #isStarted = false;
  #isVisible = false;
  #isMostlyVisible = false;
  #hasAutoplayed = false;
  #areWordsStale = true;
  #arePicturesStale = true;
  #frame = 0;
  #wordsDue = 0;
  /** The `key` of the `Look` (language and colours) that was last applied. */
  #look?: string;

  constructor(element: HTMLElement) {
    const root = element.attachShadow({ mode: "open" });
    this.demo = new Demo(element, root, () => this.#redraw());
    this.#announcer = new Announcer(root);
    render(html`<slot></slot>`, root);
    adopt(root, frameStyles + pictureStyles + controlStyles);
    listenForKeys(this.demo.channel);
  }

  /** Called once the core has loaded. */
  start(): void {
    this.#isStarted = true;
    if (this.demo.element.isConnected) this.resume();
  }

  /** Shows the tag's fallback content, with the reason that the demo could not load. */
  fail(error: Error): void {
    const { element, root } = this.demo;
    this.#isStarted = false;
    this.suspend();
    const isForbidden = /unsafe-eval|CSP|Content.Security/i.test(error.message);
    const { unsupported, forbidden, cannotLoad } = lookOf(element).words.element;
    const reason = typeof WebAssembly !== "object" ? unsupported : isForbidden ? forbidden : cannotLoad;
    render(html`<slot></slot><p class="failure" role="alert">${fill(reason, error.message)}</p>`, root);
    adopt(root, TAKE_OWN_ROOM);
  }

  resume(): void {
    if (!this.#isStarted) return;
    const { element, model } = this.demo;
    // After a move in the DOM, the element has other ancestors to watch.
    this.#unwatch?.();
    this.#unwatch = watch(element, {
      onOptions: () => this.#redraw(),
      onAncestors: () => lookOf(element, model.report.settings.theme).key !== this.#look && this.#redraw(),
      onPixels: () => this.#redraw(),
      onPrint: () => this.#draw(true, Infinity),
      onVisibility: (isVisible, isMostlyVisible) => {
        [this.#isVisible, this.#isMostlyVisible] = [isVisible, isMostlyVisible];
        this.#schedule();
      },
    });
    this.#look = undefined;
    this.#draw(false);
  }

  suspend(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#isVisible = this.#isMostlyVisible = false;
    this.#keepPictures([]);
    this.demo.model.release();
  }

  /** Draws at once, even off screen, and waits for a long run and for any parts that are still loading. */
  async drawNow(): Promise<void> {
    if (this.#isStarted) this.demo.sync();
    await this.demo.model.work?.ended;
    while (this.#unwatch) {
      this.#draw(true);
      const { work } = this.demo.model;
      const arrival = work?.state === "going" ? work.ended : extrasArrival;
      if (!arrival) return;
      await arrival;
    }
  }

  #redraw(): void {
    this.#areWordsStale = this.#arePicturesStale = true;
    this.#schedule();
  }

  #schedule(): void {
    this.#frame ||= requestAnimationFrame((now) => this.#onFrame(now));
  }

  #onFrame(now: number): void {
    const { player, model } = this.demo;
    this.#frame = 0;
    if (!this.#unwatch) return;
    if (this.#isMostlyVisible) this.#autoplay();
    if (this.#isVisible && player.isPlaying && model.work?.state === "finished") player.tick(now);
    const begin = performance.now();
    if (this.demo.isInGesture && begin < this.#wordsDue) {
      if (this.#arePicturesStale) this.#paint(this.demo.sync().shown, MAP_TIME_IN_A_DRAG, false);
      this.#schedule();
    } else if (this.#areWordsStale || (this.#isVisible && this.#arePicturesStale)) {
      this.#draw(this.#isVisible);
      this.#wordsDue = performance.now() - begin > SLOW ? begin + WORDLESS : 0;
    }
  }

  #draw(withCanvases: boolean, mapTime = this.demo.isInGesture ? MAP_TIME_IN_A_DRAG : MAP_TIME): void {
    this.#areWordsStale = false;
    keepingFocus(this.demo.root, () => {
      const shown = this.#write();
      if (withCanvases) this.#paint(shown, mapTime);
    });
  }

  /** Updates everything but the canvases: the controls, the verdict and the panels. */
  #write(): Shown {
    const { demo, layout } = this;
    const hasNewLook = this.#followLook();
    const { shown, root, channel } = demo;
    const { core, report, step, words } = shown;
    const pictures = this.#keepPictures(report.views.filter((view): view is PictureView => view in words.descriptions));
    const told = tellsOfRun(report) ? sentence(core, report, 0, step, words) : "";
    for (const picture of pictures) picture.describe(words, told);
    render(layout.template(shown, channel, pictures), root);
    for (const styles of [extras?.styles, layout.styles]) if (styles) adopt(root, styles);
    if (hasNewLook) this.#colourControls();
    if (extrasArrival) extrasArrival.then(demo.redraw);
    else adopt(root, TAKE_OWN_ROOM);
    this.#announcer.follow(told, shown.isPlaying);
    layout.onDrawn?.(shown);
    this.#arePicturesStale = true;
    return shown;
  }

  #paint(shown: Shown, mapTime: number, hasWords = true): void {
    const isSharpening = workFor(mapTime, () => shown.core.advance());
    shown.core.isDragged = shown.isInGesture;
    this.demo.channel.own(Probe).read(shown);
    if (!shown.isBlank) for (const picture of this.demo.pictures.values()) picture.draw(shown, hasWords);
    this.#arePicturesStale = isSharpening || shown.isPlaying;
    if (this.#arePicturesStale) this.#schedule();
  }

  /** Takes on the page's language and colours. Returns whether they have changed. */
  #followLook(): boolean {
    const { demo } = this;
    const { report, core } = demo.sync().model;
    const { key, words, isDark } = lookOf(demo.element, report.settings.theme);
    if (key === this.#look) return false;
    [this.#look, demo.look] = [key, { words, colours: coloursOf(demo.element, isDark) }];
    applyTheme(core, demo.look.colours, words);
    return true;
  }

  /** Gives the controls the colours of the figures. */
  #colourControls(): void {
    const { root, look } = this.demo;
    const { style } = root.querySelector(".demo") as HTMLElement;
    for (const [role, colour] of look.colours) style.setProperty(`--${role}`, hex(colour));
    style.colorScheme = areDark(look.colours) ? "dark" : "light";
  }

  #keepPictures(views: PictureView[]): Picture[] {
    const { pictures, channel } = this.demo;
    for (const [view, picture] of pictures) {
      if (views.includes(view)) continue;
      picture.release();
      pictures.delete(view);
    }
    return views.map((view) => {
      const picture = pictures.get(view) ?? new Picture(view, channel);
      pictures.set(view, picture);
      return picture;
    });
  }

  #autoplay(): void {
    const { demo } = this;
    if (this.#hasAutoplayed || demo.isTouched) return;
    const { report } = demo.sync().model;
    if (!report.settings.autoplay || !tellsOfRun(report)) return;
    this.#hasAutoplayed = true;
    demo.player.playIfWelcome(true);
  }
}
