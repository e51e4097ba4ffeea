import type { Channel } from "./shown.ts";

/** A finger that moves less than this many pixels has tapped. */
const TAP_SLOP = 8;

export interface Drag {
  /** Called with the press, and with each move. */
  move(event: PointerEvent): void;
  /** Called last, if `move` ever was. */
  end?(): void;
  /** Called when a finger taps. Unless it returns true, the tap then counts as a move. */
  tap?(event: PointerEvent): boolean;
  /** Whether a finger here may be starting to scroll. If so, nothing happens until it moves sideways or taps. */
  mayScroll?: boolean;
}

/** Follows a pointer from its press until it lifts, as one gesture. Returns a function that ends it early. */
export function drag(surface: HTMLElement, press: PointerEvent, channel: Channel, handlers: Drag): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let hasBegun = false;
  const move = (event: PointerEvent): void => {
    if (!hasBegun) channel.beginGesture();
    hasBegun = true;
    handlers.move(event);
  };
  const end = (): void => {
    if (signal.aborted) return;
    listening.abort();
    if (!hasBegun) return;
    channel.endGesture();
    handlers.end?.();
  };
  // These listen on the window, which hears the pointer lift even if the surface has left the page by then.
  const on = (type: `pointer${"move" | "up" | "cancel"}`, react: (event: PointerEvent) => void): void =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && react(event), { signal, capture: true });
  const travel = (event: PointerEvent): number[] =>
    [event.clientX - press.clientX, event.clientY - press.clientY].map(Math.abs);

  on("pointermove", (event) => {
    const [across, down] = travel(event);
    if (hasBegun || across >= Math.max(down, TAP_SLOP)) move(event);
  });
  on("pointerup", (event) => {
    if (!hasBegun && Math.hypot(...travel(event)) < TAP_SLOP && !handlers.tap?.(event)) move(event);
    end();
  });
  on("pointercancel", end);
  surface.setPointerCapture(press.pointerId);
  if (!(handlers.mayScroll && press.pointerType === "touch")) move(press);
  return end;
}

/** Gives a control the focus on a press of the mouse, without the ring that a keyboard gets. */
export function focusOnPress(press: PointerEvent, control: HTMLElement | null): void {
  if (press.pointerType === "touch" || !control) return;
  // Keeps the browser from selecting text, and from taking the focus back off the control.
  press.preventDefault();
  control.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
}
