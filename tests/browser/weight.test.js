import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { MEADOW, openGame, tile } from "./harness/tiles.js";

const site = Site.forTests();

for (const [setting, options, most] of [["scripts off", SCRIPTS_OFF, 35_000], ["scripts on", {}, 50_000]]) {
  test(`a first visit to a meadow transfers at most ${most} bytes with its headers, ${setting}`, async (t) => {
    const page = await site.visitor(options);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    const sizes = new Map();
    const add = (id, size) => sizes.set(id, (sizes.get(id) ?? 0) + size);
    devtools.on("Network.responseReceived", ({ requestId, response }) => add(requestId, response.encodedDataLength));
    // The live board's response never finishes.
    devtools.on("Network.dataReceived", ({ requestId, encodedDataLength }) => add(requestId, encodedDataLength));
    devtools.on("Network.loadingFinished", ({ requestId, encodedDataLength }) => sizes.set(requestId, encodedDataLength));

    const sprite = page.waitForEvent("requestfinished", (request) => request.url().includes("/animals."));
    await openGame(page, MEADOW);
    await sprite;
    const bytes = [...sizes.values()].reduce((sum, size) => sum + size);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= most, `${bytes} bytes`);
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
    assert.ok(responseBodySize > 0);
    assert.ok(responseBodySize < most, `${responseBodySize} bytes`);
  });
}
