// Presses that the player did not mean, on every kind of page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { post } from "./harness/forms.js";
import { gameShows, show } from "./harness/frame.js";
import { PHONE, PLAIN, SCRIPTS_OFF, Site } from "./harness/site.js";
import { CLASSIC, MEADOW, SCATTER, barHolds, centreOf, fillBar, prop, recordedPicks, shown, startBoard, startGame, tile } from "./harness/tiles.js";

const site = Site.forTests();

const PAGES = { "the plain page": PLAIN, "the live board": SCRIPTS_OFF, "htmx": {} };

/** Milliseconds between the taps of a slow double tap, and before a choice that was meant. */
const DOUBLE_TAP = 300;
const SECOND_LOOK = 700;

const boardOf = (tiles) => ({ slots: 7, match: 3, tile_size: 8, tiles: tiles.map((each, id) => ({ y: 0, kind: id % 2, ...each })) });
const sixOf = (make) => boardOf([0, 1, 2, 3, 4, 5].map(make));
const UNSEEN = { "a pile": sixOf(() => ({ x: 0, pile: true })), "an exact stack": sixOf(() => ({ x: 0 })) };
const FAN = sixOf((id) => ({ x: id * 4 }));

/** Whether a tap on `target` posts anything. Playwright's own tap would wait for the guard to end. */
async function tapPosts(page, target, across) {
  const place = await placeOn(target, across);
  const posted = page.waitForRequest((request) => request.method() === "POST", { timeout: 500 }).then(Boolean, () => false);
  await page.touchscreen.tap(...place);
  return posted;
}

async function placeOn(target, across = 0.5) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width * across, y + height / 2];
}

const tap = async (page, target, across) => page.touchscreen.tap(...(await placeOn(target, across)));
const anyTile = (page) => shown(page, "button[name=tile]").first();

/** Holds the key down until the first press has worked, and for some repeats after. */
async function holdEnter(page, worked) {
  await page.keyboard.down("Enter");
  await worked();
  for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

for (const [name, options] of Object.entries(PAGES)) {
  test(`a double tap that ends the game does not choose in its dialog, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    const { game, solution } = await startGame(page, SCATTER, 59);
    await show(page, game);
    await tap(page, tile(page, solution[0]));
    const newDeal = shown(page, ".dialog button").first();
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
    for (const id of [5, 4, 3]) await tap(page, tile(page, id), 0.25);
    await barHolds(page, 3);
  });

  test(`a double tap where two tiles overlap takes one, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    await show(page, await startBoard(page, FAN));
    await tap(page, tile(page, 5), 0.25);
    await barHolds(page, 1);
    await advance(DOUBLE_TAP);
    assert.equal(await tapPosts(page, tile(page, 4), 0.75), false);
    await advance(SECOND_LOOK - DOUBLE_TAP);
    assert.equal(await tapPosts(page, tile(page, 4), 0.75), true);
  });

  test(`a double tap on a dialog's Undo picks no tile, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    await show(page, await fillBar(page, await post(page, "/games", CLASSIC)));
    await advance(SECOND_LOOK);
    await tap(page, shown(page, ".dialog [value=undo]"));
    await barHolds(page, 6);
    await advance(DOUBLE_TAP);
    assert.equal(await tapPosts(page, anyTile(page)), false);
    await advance(SECOND_LOOK - DOUBLE_TAP);
    assert.equal(await tapPosts(page, anyTile(page)), true);
  });

  test(`a double tap that starts the next game picks no tile, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    const advance = await stopClock(page);
    const { game } = await startGame(page, SCATTER, 60);
    await show(page, game);
    await advance(SECOND_LOOK);
    await tap(page, shown(page, ".dialog button").first());
    await page.waitForURL((url) => url.pathname !== game);
    await gameShows(page);
    await advance(DOUBLE_TAP);
    assert.equal(await tapPosts(page, anyTile(page)), false);
    await advance(SECOND_LOOK - DOUBLE_TAP);
    assert.equal(await tapPosts(page, anyTile(page)), true);
  });

  test(`Undo takes every press, on ${name}`, async () => {
    const page = await site.visitor({ ...PHONE, ...options });
    await stopClock(page);
    const game = await startBoard(page, FAN);
    for (const id of [5, 4, 3, 2]) await post(page, `${game}/moves`, { tile: id });
    await show(page, game);
    const place = await centreOf(prop(page, "undo"));
    // The page stays as it is, as it does while an answer is on its way.
    await page.route("**/moves", (route) => page.request.fetch(route.request(), { maxRedirects: 0 }).then(() => route.fulfill({ status: 204 })));
    for (let presses = 0; presses < 3; presses++) {
      await Promise.all([page.waitForResponse((response) => response.status() === 204), page.touchscreen.tap(...place)]);
    }
    await show(page, game);
    await barHolds(page, 1);
  });

  test(`a held Enter on Hint picks nothing, on ${name}`, async () => {
    const page = await site.visitor(options);
    await show(page, (await startGame(page, SCATTER)).game);
    await prop(page, "hint").focus();
    await holdEnter(page, () => shown(page, "[data-mark]").waitFor());
    assert.deepEqual(await recordedPicks(page), []);
  });

  test(`a held Enter picks one tile, on ${name}`, async () => {
    const page = await site.visitor(options);
    const { game, solution } = await startGame(page, MEADOW);
    await show(page, game);
    await tile(page, solution[0]).focus();
    await holdEnter(page, () => barHolds(page, 1));
    assert.deepEqual(await recordedPicks(page), [solution[0]]);
  });
}
