import { html, render } from "lit-html";
import { sentence } from "../module/sentences.ts";
import { workFor } from "../module/slices.ts";
import { applyTheme, coloursOf, hex } from "../module/theme.ts";
import type { PictureView } from "../module/types.ts";
import { fill } from "../words/index.ts";
import { Announcer } from "./announcer.ts";
import controlStyles from "./controls/controls.css";
import { Demo } from "./demo.ts";
import frameStyles from "./element.css";
import { layout } from "./layout.ts";
import { adopt, panelsLoading } from "./lazy.ts";
import { Pace } from "./pace.ts";
import { Picture } from "./pictures/picture.ts";
import pictureStyles from "./pictures/pictures.css";
import { isInSight, keepKeys, lookOf } from "./surroundings.ts";
import { watch } from "./watch.ts";

/** The milliseconds that each frame may spend on refining basin maps and sweeps. */
const MAP_TIME = 7;
/** Whatever a frame skipped is drawn after a pause of this many milliseconds. */
const CATCH_UP_AFTER = 120;
/** descent.css reserves space for the element with `::before`. This rule removes it, once there is content. */
const TAKE_OWN_ROOM = ":host::before{content:none!important}";

/**
 * Keeps an element's shadow root in step with its options, at most once a frame. While the element is off screen,
 * its canvases are not drawn. Its text is still updated, since text takes up room and a screen reader can reach it.
 */
export class Display {
  readonly demo: Demo;
  readonly #announcer: Announcer;
  readonly #pace: Pace;
  #unwatch?: () => void;
  #isStarted = false;
  #isVisible = false;
  #isMostlyVisible = false;
  #hasAutoplayed = false;
  #areWordsStale = true;
  #arePicturesStale = true;
  #frame = 0;
  #catchUp = 0;
  /** The `key` of the `Look` (language and colours) that was last applied. */
  #look?: string;

  constructor(element: HTMLElement) {
    const root = element.attachShadow({ mode: "open" });
    this.demo = new Demo(element, root, () => this.#redraw());
    this.#announcer = new Announcer(this.demo);
    this.#pace = new Pace(root, () => this.#catchUp && this.#redraw());
    render(html`<slot></slot>`, root);
    adopt(root, frameStyles + pictureStyles + controlStyles);
    keepKeys(root);
  }

  /** Called once the core has loaded. */
  start(): void {
    this.#isStarted = true;
    if (this.demo.element.isConnected) this.resume();
  }

  /** Shows the tag's fallback content, with the reason that the demo could not load. */
  fail(error: Error): void {
    const { demo } = this;
    this.#isStarted = false;
    this.suspend();
    demo.words = lookOf(demo.element).words;
    const isForbidden = /unsafe-eval|CSP|Content.Security/i.test(error.message);
    const { unsupported, forbidden, cannotLoad } = demo.words.element;
    const reason = typeof WebAssembly !== "object" ? unsupported : isForbidden ? forbidden : cannotLoad;
    render(html`<slot></slot><p class="failure" role="alert">${fill(reason, error.message)}</p>`, demo.root);
    adopt(demo.root, TAKE_OWN_ROOM);
  }

  resume(): void {
    if (!this.#isStarted) return;
    const { demo } = this;
    // After a move in the DOM, the element has other ancestors to watch.
    this.#unwatch?.();
    this.#unwatch = watch(demo.element, {
      onOptions: () => this.#redraw(),
      onAncestors: () => lookOf(demo.element, demo.report.settings.theme).key !== this.#look && this.#redraw(),
      onPixels: () => this.#redraw(),
      onPrint: () => this.#draw(Infinity),
      onVisibility: (isVisible, isMostlyVisible) => {
        [this.#isVisible, this.#isMostlyVisible] = [isVisible, isMostlyVisible];
        this.#schedule();
      },
    });
    this.#look = undefined;
    this.#write();
  }

  suspend(): void {
    this.#unwatch?.();
    this.#unwatch = undefined;
    this.#isVisible = this.#isMostlyVisible = false;
    this.#keepPictures([]);
    this.demo.model.release();
  }

  /** Draws at once, even off screen, and waits for a long run and for any panels that are still loading. */
  async drawNow(): Promise<void> {
    if (this.#isStarted) this.demo.sync();
    await this.demo.model.work?.ended;
    // A panel that has just arrived may ask for another.
    while (this.#unwatch) {
      this.#draw();
      const { work } = this.demo.model;
      const arrivals = work?.state === "going" ? work.ended : panelsLoading();
      if (!arrivals) return;
      await arrivals;
    }
  }

  #redraw(): void {
    this.#areWordsStale = true;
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
    if (this.#isVisible && (this.#areWordsStale || this.#arePicturesStale)) {
      if (player.isPlaying && model.isCurrent) player.tick(now);
      this.#pace.frame((hasWords) => this.#drawInSight(hasWords));
    } else if (this.#areWordsStale) {
      this.#write();
    }
  }

  /** Draws what is on screen. The rest, and whatever a slow drag leaves out, is drawn at the next pause. */
  #drawInSight(hasWords: boolean): void {
    const { demo } = this;
    const { isDragging, isStrained } = this.#pace;
    if (hasWords) this.#write(isDragging && ![...demo.root.querySelectorAll(".readout")].some(isInSight));
    else demo.sync();
    const due = [...demo.pictures.values()].filter(({ node }) => isInSight(node));
    this.#paint(due, isStrained ? MAP_TIME / 3 : MAP_TIME, isStrained, hasWords);
    if (isDragging || due.length < demo.pictures.size) {
      this.#catchUp = setTimeout(() => {
        if (this.#isVisible) this.#draw();
        else this.#arePicturesStale = true;
      }, CATCH_UP_AFTER);
    }
  }

  #draw(mapTime = MAP_TIME): void {
    this.#write();
    this.#paint([...this.demo.pictures.values()], mapTime);
  }

  #paint(pictures: Picture[], mapTime: number, isRough = false, hasWords = true): void {
    const { model, player } = this.demo;
    const isSharpening = workFor(mapTime, () => model.scene.advance());
    model.scene.setRough(isRough);
    if (!model.isBlank) for (const picture of pictures) picture.draw(hasWords);
    clearTimeout(this.#catchUp);
    this.#catchUp = 0;
    this.#arePicturesStale = isSharpening || player.isPlaying;
    if (this.#arePicturesStale) this.#schedule();
  }

  /** Updates everything but the canvases: the controls, the verdict and the panels. */
  #write(keepsReadouts = false): void {
    const { demo } = this;
    demo.sync();
    const { report, scene } = demo.model;
    const { key, words, isDark } = lookOf(demo.element, report.settings.theme);
    demo.words = words;
    const pictures = this.#keepPictures(report.views.filter((view): view is PictureView => view in words.descriptions));
    const verdict = demo.tellsOfRun ? sentence(scene, report, 0, demo.step, words) : "";
    render(layout(demo, pictures, verdict, keepsReadouts), demo.root);
    if (key !== this.#look) this.#colour(isDark);
    if (!panelsLoading()) adopt(demo.root, TAKE_OWN_ROOM);
    else panelsLoading()?.then(demo.redraw);
    this.#announcer.follow(verdict);
    [this.#look, this.#areWordsStale, this.#arePicturesStale] = [key, keepsReadouts, true];
  }

  /** Gives the figures and the controls the same colours. */
  #colour(isDark: boolean): void {
    const { element, root, model, words } = this.demo;
    const colours = coloursOf(element, isDark);
    applyTheme(model.scene, colours, words);
    const { style } = root.querySelector(".demo") as HTMLElement;
    for (const [role, colour] of colours) style.setProperty(`--${role}`, hex(colour));
    const green = ((colours.get("background") ?? 0) >> 8) & 0xff;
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

  #autoplay(): void {
    const { demo } = this;
    demo.sync();
    if (this.#hasAutoplayed || demo.isTouched || !demo.report.settings.autoplay || !demo.tellsOfRun) return;
    this.#hasAutoplayed = true;
    demo.player.playIfWelcome(true);
  }
}
