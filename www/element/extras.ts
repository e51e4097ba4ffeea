// The parts that a plain embed does without. They are one file in the build, which lazy.ts fetches when one is needed.

import dataStyles from "../data/data.css";
import shareStyles from "../share/share.css";
import panelStyles from "./panels/panels.css";
import refusalStyles from "./panels/refusal.css";

export { receiveTable } from "../data/source.ts";
export { dataStatus } from "../data/status.ts";
export { drawers } from "./panels/drawers.ts";
export { readouts } from "./panels/readouts.ts";
export { refusalMessage, unusedNote } from "./panels/refusal.ts";
export { runTables } from "./panels/runs.ts";

export const styles = panelStyles + refusalStyles + dataStyles + shareStyles;
