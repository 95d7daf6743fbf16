import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "./harness/forms.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { MEADOW, openGame, tile } from "./harness/tiles.js";

const site = Site.forTests();

for (const [setting, options, most] of [["scripts off", SCRIPTS_OFF, 30_000], ["scripts on", {}, 50_000]]) {
  test(`a first visit to a meadow transfers at most ${most} bytes with its headers, ${setting}`, async (t) => {
    const page = await site.visitor(options);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));

    // With scripts off, the network can count as idle before the sprite is asked for.
    const sprite = page.waitForEvent("requestfinished", (request) => request.url().includes("/animals."));
    await page.goto(await post(page, "/games", MEADOW), { waitUntil: "networkidle" });
    await sprite;
    await page.waitForTimeout(300);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes > 0 && bytes <= most, `${bytes} bytes`);
  });
}

for (const [what, address, most] of [["our own script", /site\.\w+\.js$/, 4000], ["a move on a full meadow", /moves$/, 3000]]) {
  test(`${what} is under ${most} bytes on the wire`, async (t) => {
    const page = await site.visitor();
    const finished = page.waitForEvent("requestfinished", (request) => address.test(request.url()));
    const [id] = await openGame(page, MEADOW);
    await tile(page, id).click();
    const { responseBodySize } = await (await finished).sizes();
    t.diagnostic(`${responseBodySize} bytes`);
    assert.ok(responseBodySize > 0 && responseBodySize < most, `${responseBodySize} bytes`);
  });
}
