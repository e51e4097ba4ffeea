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
  ["lesson=momentum", { width: 844, height: 390 }],
]) {
  test(`the page, and each of its panels: ${scene.split("&views")[0]}`, async (t) => {
    const { page } = await open(t, browser, `${site.url}?${scene}`, { viewport });
    await ready(page);
    assert.deepEqual(await faults(page), []);
    const panels = await page.$$eval("gradient-descent >>> [data-opens]", (all) =>
      all.map(({ dataset }) => dataset.opens),
    );
    assert.ok(panels.length >= 4);
    for (const panel of panels) {
      await page.click(`gradient-descent >>> [data-opens=${panel}]`);
      await ready(page);
      assert.deepEqual(await faults(page), [], panel);
    }
  });
}

test("embeds in a post, light and dark", async (t) => {
  const demos = ["light", "dark"].flatMap((theme) =>
    [
      "",
      'eta="1.1" range="0,3"',
      'eta="-1" controls="none"',
      'views="result" controls="eta,stop"',
      'controls="all" data="line-20"',
    ].map((attributes) => tag(`theme="${theme}" ${attributes}`)),
  );
  const { page } = await visit(t, post(demos.join("")), { viewport: PHONE });
  assert.deepEqual(await faults(page), []);
});
