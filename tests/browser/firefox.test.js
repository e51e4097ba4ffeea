import assert from "node:assert/strict";
import { test } from "node:test";
import { need } from "../optional.js";
import { launchFirefox, serve } from "./harness.js";
import { assertNear, Reader } from "./reader.js";

test("the main path works in Firefox", async (t) => {
  const firefox = need(t, "Firefox");
  if (!firefox) return;
  const [browser, site] = await Promise.all([launchFirefox(firefox), serve()]);
  t.after(() => Promise.all([browser.close(), site.close()]));

  await t.test("drag, type, step, play, mend, reload and learn", async (t) => {
    const reader = await Reader.arrive(t, browser, site.url);
    await reader.drag(await reader.centre(".marker"), await reader.spot([5, 8]));
    assertNear((await reader.result()).start, 5, 0.02);
    assert.ok(await reader.ink("path", { near: [4.5, 3] }));

    await reader.type("theta", "0.5");
    assert.deepEqual((await reader.result()).theta, [2.499891109642585]);
    await reader.click(".reset");
    await reader.click(".forward");
    assert.equal(await reader.text(".working"), "θ ← 0.5 − 0.1 × (−4) = 0.9");
    await reader.click(".play");
    await reader.until((element) => element.getAttribute("at-step") >= 2);
    await reader.click(".end");

    await reader.type("eta", "1.1");
    assert.match(await reader.verdict(), /^Diverged/);
    await reader.click(".remedy");
    await reader.untilAddressHas({ theta: "0.5", eta: "0.2" });
    await reader.reload();
    assert.match(await reader.verdict(), /^Converged in 20 steps/);

    await reader.click("#lessons");
    await (await reader.find(".lesson select")).select("6");
    assert.equal((await reader.result()).steps, 1751);
    assert.ok(await reader.ink("path", { view: "fit", near: [1, 7.03] }));
    await reader.click(".undo");
    assert.equal((await reader.result()).steps, 44);
  });
});
