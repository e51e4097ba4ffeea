/**
 * Calls `draw`. If that removes the control which has the focus, the focus goes to the nearest part around it that is
 * left. A keyboard or a screen reader then goes on from there, and not from the top of the page.
 */
export function keepingFocus(root: ShadowRoot, draw: () => void): void {
  const around: HTMLElement[] = [];
  for (let part = root.activeElement; part; part = part.parentElement) around.push(part as HTMLElement);
  draw();
  if (around.length === 0 || root.activeElement) return;
  const nearest = around.find((part) => part.isConnected && part.offsetHeight > 0);
  if (nearest && nearest.tabIndex < 0) nearest.tabIndex = -1;
  nearest?.focus({ preventScroll: true });
}
