import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./harness/site.js";
import { MEADOW, barHolds, openGame, recordedPicks, tile } from "./harness/tiles.js";

const site = Site.forTests();

test("a held Enter picks one tile", async () => {
  const page = await site.visitor();
  const [id] = await openGame(page, MEADOW);
  await tile(page, id).focus();
  await page.keyboard.down("Enter");
  await barHolds(page, 1);
  await page.locator("button[name=tile]:focus").waitFor();
  // A key that is already down repeats.
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.waitForTimeout(500);
  assert.deepEqual(await recordedPicks(page), [id]);
});
