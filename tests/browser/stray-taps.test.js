// Presses that the player did not mean, on every kind of page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { post } from "./harness/forms.js";
import { PHONE, SCRIPTS_OFF, Site } from "./harness/site.js";
import { MEADOW, SCATTER, barHolds, centreOf, recordedPicks, showLive, startBoard, startGame, tile } from "./harness/tiles.js";

const site = Site.forTests();

const showPlain = (page, game) => page.goto(game);
const PAGES = [
  { name: "the ordinary page", options: SCRIPTS_OFF, show: showPlain },
  { name: "the live board", options: SCRIPTS_OFF, show: showLive },
  { name: "htmx", options: {}, show: showPlain },
];

/** Milliseconds between the taps of a slow double tap, and before a choice that was meant. */
const DOUBLE_TAP = 300;
const SECOND_LOOK = 700;
const REPEAT = 30;

const boardOf = (tiles) => ({ slots: 7, match: 3, tile_size: 8, tiles: tiles.map((each, id) => ({ y: 0, kind: id % 2, ...each })) });
const sixOf = (make) => boardOf([0, 1, 2, 3, 4, 5].map(make));
const UNSEEN = { "a pile": sixOf(() => ({ x: 0, pile: true })), "an exact stack": sixOf(() => ({ x: 0 })) };
const FAN = sixOf((id) => ({ x: id * 4 }));

/** Whether a tap on the middle of `target` posts anything. Playwright's own tap would wait for the guard to end. */
async function tapPosts(page, target) {
  const place = await centreOf(target);
  const posted = page.waitForRequest((request) => request.method() === "POST", { timeout: 500 }).then(Boolean, () => false);
  await page.touchscreen.tap(...place);
  return posted;
}

const tap = async (page, target) => page.touchscreen.tap(...(await centreOf(target)));

for (const { name, options, show } of PAGES) {
  test(`a double tap that ends the game does not choose in its dialog, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    const { game, solution } = await startGame(page, SCATTER, 59);
    await show(page, game);
    await tap(page, tile(page, solution[0]));
    const newDeal = page.locator(".dialog button").first();
    await newDeal.waitFor();
    await advance(DOUBLE_TAP);
    assert.equal(await tapPosts(page, newDeal), false);
    await advance(SECOND_LOOK - DOUBLE_TAP);
    await Promise.all([page.waitForRequest("/games"), tap(page, newDeal)]);
  });

  for (const [heap, board] of Object.entries(UNSEEN)) {
    test(`a double tap on ${heap} takes one tile, on ${name}`, async () => {
      const page = await site.visitor({ ...PHONE, ...options });
      const advance = await stopClock(page);
      await show(page, await startBoard(page, board));
      await tap(page, tile(page, 5));
      await tile(page, 4).waitFor();
      await advance(DOUBLE_TAP);
      assert.equal(await tapPosts(page, tile(page, 4)), false);
      await advance(SECOND_LOOK - DOUBLE_TAP);
      await tap(page, tile(page, 4));
      await tile(page, 3).waitFor();
      await advance(DOUBLE_TAP);
      assert.equal(await tapPosts(page, tile(page, 3)), false);
      assert.deepEqual(await recordedPicks(page), [5, 4]);
    });
  }

  test(`a double tap on a stack of the shelf takes one tile, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    const game = await startBoard(page, FAN);
    for (const move of [{ tile: 5 }, { prop: "shelve" }, { tile: 4 }, { prop: "shelve" }]) await post(page, `${game}/moves`, move);
    await show(page, game);
    await tap(page, tile(page, 4));
    await tile(page, 5).waitFor();
    await advance(DOUBLE_TAP);
    assert.equal(await tapPosts(page, tile(page, 5)), false);
    await advance(SECOND_LOOK - DOUBLE_TAP);
    assert.equal(await tapPosts(page, tile(page, 5)), true);
  });

  test(`a tile that was in sight takes a tap the moment it is free, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    await stopClock(page);
    await show(page, await startBoard(page, FAN));
    for (const id of [5, 4, 3]) await tap(page, tile(page, id));
    await barHolds(page, 3);
  });

  test(`a held Enter picks one tile, on ${name}`, async () => {
    const page = await site.visitor(options);
    const { game, solution } = await startGame(page, MEADOW);
    await show(page, game);
    await tile(page, solution[0]).focus();
    await page.keyboard.down("Enter");
    await barHolds(page, 1);
    for (let repeats = 0; repeats < 20; repeats++) {
      await page.keyboard.down("Enter");
      await page.waitForTimeout(REPEAT);
    }
    await page.keyboard.up("Enter");
    assert.deepEqual(await recordedPicks(page), [solution[0]]);
  });
}
