// axe-core at WCAG 2.2 AA, with everything on show.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { open, serve } from "./harness.js";
import { faults, PHONE, post, ready, startVisits, tag } from "./host.js";

const [{ browser, visit }, site] = await Promise.all([startVisits(), serve()]);
after(site.close);

const VIEWS = "views=landscape,surface,fit,loss,basins,sweep,maths,steps,result";

for (const [scene, viewport] of [
  [`theme=light&data=line-20&compare=eta=0.001&eta=0.02&${VIEWS}`],
  [`theme=dark&lang=zh&objective=himmelblau&restarts=9&optimizer=adam&tolerance=x&${VIEWS}`, { ...PHONE, width: 320 }],
  ["theme=dark&lesson=diverge"],
]) {
  test(`the page with every drawer open: ${scene.split("&views")[0]}`, async (t) => {
    const { page } = await open(t, browser, `${site.url}?${scene}`, { viewport });
    await ready(page);
    const drawers = await page.$$eval("gradient-descent >>> details", async (all) => {
      const opening = all.filter((drawer) => !drawer.open);
      for (const drawer of opening) {
        await new Promise((ontoggle) => {
          drawer.addEventListener("toggle", ontoggle);
          drawer.open = true;
        });
      }
      return opening.length;
    });
    await ready(page);
    assert.ok(drawers >= 4);
    assert.deepEqual(await faults(page), []);
  });
}

test("embeds in a post, light and dark", async (t) => {
  const demos = ["light", "dark"].flatMap((theme) =>
    ["", 'eta="1.1" range="0,3"', 'eta="-1" controls="none"', 'views="result" controls="eta,stop"'].map((attributes) =>
      tag(`theme="${theme}" ${attributes}`),
    ),
  );
  const { page } = await visit(t, post(demos.join("")), { viewport: PHONE });
  assert.deepEqual(await faults(page), []);
});
