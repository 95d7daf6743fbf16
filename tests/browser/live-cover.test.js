// Nobody plays blind: a live board whose response has ended covers itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { SCATTER, barHolds, centreOf, openLiveGame, pick, recordedPicks, tile } from "./harness/tiles.js";
import { until } from "./harness/until.js";

const site = Site.forTests();

const ENDINGS = {
  "the server is killed": () => site.server.crashAndRestart(),
  "the player presses Stop": async (page) => {
    await (await page.context().newCDPSession(page)).send("Page.stopLoading");
    // A Stop that is still on its way would cancel the next tap too.
    await until("the page to stop", () => page.evaluate(() => document.readyState !== "loading"));
  },
};

const cover = (page) => page.locator(".cover:visible");

for (const [ending, end] of Object.entries(ENDINGS)) {
  test(`when ${ending}, taps change nothing, the board is covered within 10 s, and reconnecting plays on`, async () => {
    const page = await site.visitor({ ...SCRIPTS_OFF, expectedErrors: /ERR_INCOMPLETE_CHUNKED_ENCODING|ERR_CONNECTION_RESET/ });
    const advance = await stopClock(page);
    const [first, second] = await openLiveGame(page, SCATTER);
    await pick(page, first);
    const place = await centreOf(tile(page, second));
    await end(page);
    await Promise.all([page.waitForResponse("/live/*"), page.mouse.click(...place)]);

    await advance(10_000);
    await cover(page).waitFor();
    await page.mouse.click(...place);
    await cover(page).waitFor({ state: "detached" });
    await barHolds(page, 1);
    await pick(page, second);
    assert.deepEqual(await recordedPicks(page), [first, second]);
  });
}

test("each beat puts the cover off", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const advance = await stopClock(page);
  await openLiveGame(page, SCATTER);
  const beats = () => page.locator(".cover").count();
  await until("a beat", beats);
  await advance(8000);
  const before = await beats();
  await until("another beat", async () => (await beats()) > before);
  await advance(8000);
  assert.equal(await cover(page).count(), 0);
});
