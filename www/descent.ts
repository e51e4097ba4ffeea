// The package's entry. In a browser it also defines <gradient-descent>.

import { GradientDescent } from "./element/gradient-descent.ts";

export { basins, contours, Descent, run, step, svg } from "./module/api.ts";
export { init } from "./module/core.ts";
export { DescentError, type Refusal } from "./module/error.ts";
export { loadTable } from "./module/load-table.ts";
export type { Table } from "./module/table.ts";
export type * from "./module/types.ts";
export { GradientDescent };

declare global {
  interface HTMLElementTagNameMap {
    "gradient-descent": GradientDescent;
  }
}

// A post may well include the script twice.
if (globalThis.customElements && !customElements.get("gradient-descent")) {
  customElements.define("gradient-descent", GradientDescent);
}
