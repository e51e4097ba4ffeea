// The scene that an HTML file was saved with.

import { PREFERENCES, type Scene, type Texts, without } from "../element/scene/scene.ts";
import { loadTable } from "../module/load-table.ts";
import { MOST_UNPACKED } from "../share/link.ts";

/** `attributes` are those of the page's own tag. The hosted page has no scene there. */
export async function savedScene(attributes: Texts): Promise<Scene | undefined> {
  const options = without(attributes, PREFERENCES);
  if (Object.keys(options).length === 0) return undefined;
  // In an attribute, a large table would be copied to the core on every drag.
  if (!(options.data?.length > MOST_UNPACKED)) return { options };
  const table = await loadTable(options.data, { x: options.x?.split(","), y: options.y });
  return { options: without(options, ["data"]), table };
}
