import { set, showSpans } from "../scene/actions.ts";
import type { Channel } from "../shown.ts";

export type StartMover = (theta: Iterable<number>) => void;

/**
 * Makes the function that moves the start during one gesture. A frame that was chosen from the start or the run would
 * slide away under the pointer, so it is fixed as it stands.
 */
export function startMover({ send, now, picture }: Channel): StartMover {
  const { report, core } = now();
  const spans = (picture("landscape") ?? picture("basins"))?.frame?.spans;
  return ([...theta]) => {
    const isUsual = report.framing === "usual" && core.suitsUsualFrame(Float64Array.from(theta));
    const steady =
      !spans || isUsual || report.framing === "given" ? set({ frame: report.given.frame }) : showSpans(spans);
    send((scene, report) => set({ theta })(steady(scene, report), report));
  };
}
