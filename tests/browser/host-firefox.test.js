// The two ways into a post, in a second engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { need } from "../optional.js";
import { launchFirefox, open, serve } from "./harness.js";
import { post, ready, tag, untilPainted } from "./host.js";

test("in Firefox, the tag takes the room held for it, and a sandboxed frame draws", async (t) => {
  const firefox = need(t, "Firefox");
  if (!firefox) return;
  const body = `${tag('views="landscape,result"')}<iframe sandbox="allow-scripts" src="embed.html" height="500"></iframe>`;
  const pages = { "mine.html": post(body, '<link rel="stylesheet" href="descent.css">') };
  const [browser, site] = await Promise.all([launchFirefox(firefox), serve({ pages })]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const { page, errors } = await open(t, browser, `${site.url}mine.html`, { viewport: { width: 720, height: 1400 } });
  const height = () => page.$eval("gradient-descent", (demo) => demo.getBoundingClientRect().height);

  const held = await height();
  await page.addScriptTag({ type: "module", url: "descent.js" });
  await ready(page);
  await untilPainted(page);
  assert.ok(Math.abs((await height()) - held) < 0.5);

  const [frame] = page.mainFrame().childFrames();
  await untilPainted(frame);
  assert.deepEqual(errors, []);
});
