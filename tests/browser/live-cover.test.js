// Nobody plays blind: a live board whose response has ended covers itself.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { gameShows, screenOf } from "./harness/frame.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { SCATTER, barHolds, centreOf, openGame, pick, recordedPicks, shown, tile } from "./harness/tiles.js";
import { until } from "./harness/until.js";

const site = Site.forTests();

test("when the server is killed, taps change nothing, the board is covered within 5 s, and a press plays on", async () => {
  const page = await site.visitor({ ...SCRIPTS_OFF, expectedErrors: /ERR_INCOMPLETE_CHUNKED_ENCODING|ERR_CONNECTION_RESET/ });
  const advance = await stopClock(page);
  const [first, second] = await openGame(page, SCATTER);
  await pick(page, first);
  await advance(400);
  const place = await centreOf(tile(page, second));
  await site.server.restart("SIGKILL");
  await Promise.all([page.waitForResponse("**/live/**"), page.mouse.click(...place)]);

  await advance(5000);
  await shown(page, ".cover").waitFor();
  await Promise.all([page.waitForEvent("load"), page.mouse.click(...place)]);
  await gameShows(page);
  await barHolds(page, 1);
  await pick(page, second);
  assert.deepEqual(await recordedPicks(page), [first, second]);
});

test("each beat puts the cover off", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const advance = await stopClock(page);
  await openGame(page, SCATTER);
  const beats = () => screenOf(page).locator(".cover").count();
  await advance(4000);
  const before = await beats();
  await until("another beat", async () => (await beats()) > before);
  await advance(4000);
  assert.equal(await shown(page, ".cover").count(), 0);
});
