import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { drag, focusOnPress } from "../drag.ts";
import type { Channel } from "../shown.ts";

/** The thumb's centre stops this many pixels short of each end. */
const THUMB_RADIUS = 11;

interface Slider {
  label: string;
  /** A whole number from 0 to `max`. */
  value: number;
  max: number;
  valueText?: string;
  choose(value: number): void;
  /** A place along the track, from 0 to 1, past which the track is red, and its label. */
  limit?: { share: number; text: string };
}

/**
 * The browser's own slider takes the keys and speaks to screen readers. The pointer is handled here, since the browser
 * would move the thumb under a finger that is only starting to scroll.
 */
export function slider({ label, value, max, valueText, choose, limit }: Slider, channel: Channel): TemplateResult {
  const onPress = (press: PointerEvent): void => {
    if (press.button !== 0) return;
    const track = press.currentTarget as HTMLElement;
    const { left, width } = track.getBoundingClientRect();
    const inset = (THUMB_RADIUS * width) / track.offsetWidth;
    const input = track.querySelector("input") as HTMLInputElement;
    const move = ({ clientX }: PointerEvent): void => {
      // The input rounds the value and keeps it between its ends. Its thumb moves at once, however late the text is.
      input.valueAsNumber = (max * (clientX - left - inset)) / (width - 2 * inset);
      choose(input.valueAsNumber);
    };
    focusOnPress(press, input);
    drag(track, press, channel, { move, mayScroll: true });
  };
  return html`<div class="slider" .style=${`--limit:${limit?.share ?? 2}`} @pointerdown=${onPress}>
    <input type="range" max=${max} .value=${live(String(value))} aria-label=${label} aria-valuetext=${valueText ?? nothing}
      @input=${({ target }: { target: HTMLInputElement }) => choose(target.valueAsNumber)}>
    ${limit && html`<span class="limit" aria-hidden="true">${limit.text}</span>`}
  </div>`;
}
