// The live board, with scripts off. engines.test.js plays it in the other browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { startBuffer } from "./harness/delay.js";
import { post } from "./harness/forms.js";
import { gameShows, screenOf, show } from "./harness/frame.js";
import { holdMoves } from "./harness/network.js";
import { SCRIPTS_OFF, SCRIPT_SETTINGS, Site } from "./harness/site.js";
import { CLASSIC, SCATTER, barHolds, fanBoard, fillBar, openGame, pending, pick, prop, recordedPicks, shown, startBoard, startGame, startRankedDaily, tile } from "./harness/tiles.js";
import { until } from "./harness/until.js";

const site = Site.forTests();

const shownKinds = (page) =>
  shown(page, "button[name=tile]").evaluateAll((tiles) => Object.fromEntries(tiles.map(({ value, dataset }) => [value, dataset.kind])));

for (const [setting, options] of SCRIPT_SETTINGS) {
  test(`a tile stays covered while a hidden one lies on it, ${setting}`, async () => {
    const page = await site.visitor(options);
    // Tile 2 hides tile 1 wholly, and both lie half on tile 0.
    const tiles = [0, 4, 4].map((x) => ({ x, y: 0, kind: 0 }));
    await show(page, await startBoard(page, { slots: 7, match: 3, tile_size: 8, tiles }));
    const release = await holdMoves(page);
    await tile(page, 2).click();
    await pending(page).first().waitFor();
    assert.equal(await tile(page, 0).count(), 0);
    release();
    await tile(page, 1).click();
    await tile(page, 0).waitFor();
  });

  test(`while the server has heard nothing, pressed tiles lie in the bar and free what they covered, ${setting}`, async () => {
    const page = await site.visitor(options);
    await show(page, await startBoard(page, fanBoard(3)));
    const release = await holdMoves(page);
    for (const id of [8, 7, 6, 5]) await tile(page, id).click();
    assert.deepEqual(await pending(page).evaluateAll((all) => all.map(({ dataset }) => dataset.kind).sort()), ["1", "2", "2", "2"]);
    release();
    await pending(page).first().waitFor({ state: "detached" });
    await barHolds(page, 1);
    assert.deepEqual(await recordedPicks(page), [8, 7, 6, 5]);
  });

  test(`picks that are on their way count towards the bar's warning, ${setting}`, async () => {
    const page = await site.visitor(options);
    await show(page, await startBoard(page, fanBoard(3)));
    await holdMoves(page);
    const warns = () => screenOf(page).locator(".room").evaluate((room) => getComputedStyle(room, "::after").width !== "0px");
    for (const id of [8, 7, 6, 5]) await tile(page, id).click();
    assert.equal(await warns(), false);
    await tile(page, 4).click();
    assert.equal(await warns(), true);
  });
}

test("a refused pick comes back, and covers again what it had freed", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await show(page, await startBoard(page, fanBoard(2)));
  // The post claims to come from after a shuffle that never was.
  await page.route("**/live/**", (route) => route.continue({ postData: "tile=5&uses=9.9.9.9.9" }), { times: 1 });
  await tile(page, 5).click();
  await shown(page, "#notice").getByText("out of date").waitFor();
  assert.deepEqual(Object.keys(await shownKinds(page)), ["5"]);
  assert.equal(await pending(page).count(), 0);
  await pick(page, 5);
  await barHolds(page, 1);
});

test("a pick whose post is lost comes back, and can be made again", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await show(page, await startBoard(page, fanBoard(2)));
  await page.route("**/live/**", (route) => route.fulfill({ status: 204 }), { times: 1 });
  await tile(page, 5).click();
  await pending(page).waitFor();
  await screenOf(page).locator("#t5").evaluate((form) => form.getAnimations({ subtree: true }).forEach((each) => each.finish()));
  assert.equal(await pending(page).count(), 0);
  await tile(page, 5).click();
  await barHolds(page, 1);
});

test("a browser whose extension blocks scripts gets the live board", async () => {
  const page = await site.visitor({ expectedErrors: /script-src 'none'/ });
  await page.route(/\/games\/\w+$/, async (route) => {
    const response = await page.request.get(route.request().url(), { headers: { "sec-fetch-mode": "navigate" } });
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": "script-src 'none'" } });
  });
  const [id] = await openGame(page, SCATTER);
  await Promise.all([page.waitForResponse("**/live/**"), pick(page, id)]);
  await barHolds(page, 1);
});

for (const [part, chunks] of Object.entries({ "none": 0, "only the start": 1 })) {
  test(`where ${part} of the stream arrives, one press leads to the plain page, and the next game opens there`, async (context) => {
    const buffer = await startBuffer(site.server.origin, chunks);
    context.after(buffer.stop);
    const page = await site.visitor({ ...SCRIPTS_OFF, baseURL: buffer.origin });
    const { game, solution } = await startGame(page, SCATTER);
    await page.goto(game);
    // Playwright cannot look into a frame that is being left.
    const isOffered = () => document.querySelector("#live").contentDocument.elementFromPoint(9, 9).matches(".stalled");
    await until("the offer", () => page.evaluate(isOffered));
    await Promise.all([page.waitForEvent("load"), page.mouse.click(400, 400)]);
    await tile(page, solution[0]).click();
    await barHolds(page, 1);
    await openGame(page, SCATTER);
    assert.equal(await page.locator("#live").count(), 0);

    await page.locator(".status summary.more").click();
    await page.getByRole("link", { name: "Make taps instant" }).click();
    await page.locator("#live").waitFor();
  });
}

test("moves add nothing to the history, and a reload repeats none", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const solution = await openGame(page, SCATTER);
  const entries = await page.evaluate(() => history.length);
  for (const id of solution.slice(0, 10)) await pick(page, id);
  assert.equal(await page.evaluate(() => history.length), entries);

  const kinds = await shownKinds(page);
  await page.reload();
  await gameShows(page);
  assert.deepEqual(await shownKinds(page), kinds);
  await pick(page, solution[10]);
});

test("every prop works, and so does the shelf", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await openGame(page, SCATTER, 2);
  await prop(page, "undo").click();
  await barHolds(page, 1);

  await prop(page, "shelve").click();
  await barHolds(page, 0);
  await shown(page, ".shelved button").click();
  await barHolds(page, 1);

  const dealt = await shownKinds(page);
  const shuffle = await prop(page, "shuffle").elementHandle();
  await shuffle.click();
  await shuffle.waitForElementState("hidden");
  assert.notDeepEqual(await shownKinds(page), dealt);

  await prop(page, "hint").click();
  await shown(page, "[role=alert]#notice").waitFor();
  await shown(page, "button[data-mark=good]").click();
  await shown(page, "#notice").waitFor({ state: "detached" });
});

test("undo plays on after a loss", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await show(page, await fillBar(page, await post(page, "/games", CLASSIC)));
  await shown(page, ".dialog.lost [value=undo]").click();
  await barHolds(page, 6);
  await shown(page, ".dialog").waitFor({ state: "detached" });
  await shown(page, "button[name=tile]").first().click();
  await shown(page, ":is(.dialog.lost, .pop)").waitFor();
});

test("a ranked game with a full bar goes on when the player revives", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await show(page, await fillBar(page, await startRankedDaily(page)));
  await shown(page, ".dialog [value=revive]").click();
  await barHolds(page, 4);
  assert.equal(await shown(page, ".shelved button").count(), 3);
});

test("a win shows its dialog, which leads to a new game", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [last] = await openGame(page, SCATTER, 59);
  const won = page.url();
  await pick(page, last);
  await shown(page, ".dialog.won button").first().click();
  await page.waitForURL((url) => url.href !== won);
  await gameShows(page);
  await shown(page, "button[name=tile]").first().waitFor();
});

test("a second tab follows the first, and can play on", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [first, second] = await openGame(page, SCATTER);
  const other = await page.context().newPage();
  await show(other, page.url());
  await pick(page, first);
  await barHolds(other, 1);
  await pick(other, second);
  await barHolds(page, 2);
  assert.deepEqual(await shownKinds(other), await shownKinds(page));
});

test("six tabs leave the site working, and a covered one comes back with a press", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [first, second] = await openGame(page, SCATTER);
  let newest;
  for (let tabs = 1; tabs < 7; tabs++) await show((newest = await page.context().newPage()), page.url());
  await pick(newest, first);
  await page.bringToFront();
  await Promise.all([page.waitForEvent("load"), shown(page, ".cover").click()]);
  await gameShows(page);
  await pick(page, second);
  await barHolds(page, 2);
});

test("a face-down tile's kind is not sent until the tile is free", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const pile = [7, 7, 7, 1, 1, 1].map((kind, id) => ({ x: 0, y: id, kind, pile: true }));
  await show(page, await startBoard(page, { slots: 7, match: 3, tile_size: 8, tiles: pile }));
  const secrets = screenOf(page).locator("form:has([data-kind='7'])");
  for (const id of [5, 4]) await pick(page, id);
  await barHolds(page, 2);
  assert.equal(await screenOf(page).locator("[data-kind='7'], [style*='--k:7']").count(), 0);
  await pick(page, 3);
  await tile(page, 2).waitFor();
  assert.equal(await secrets.count(), 1);
});

/** Makes a pick that matches, and names what moves. */
async function motionsOfAMatch(reducedMotion) {
  const page = await site.visitor({ ...SCRIPTS_OFF, reducedMotion });
  await stopClock(page);
  const tiles = [0, 0, 0, 1, 1, 1].map((kind, id) => ({ x: id * 8, y: 0, kind }));
  const game = await startBoard(page, { slots: 7, match: 3, tile_size: 8, tiles });
  for (const id of [0, 1]) await post(page, `${game}/moves`, { tile: id });
  await show(page, game);
  await pick(page, 2);
  await barHolds(page, 0);
  const moving = () => document.getAnimations().filter(({ effect }) => effect.getComputedTiming().duration > 0);
  return screenOf(page).evaluate(`(${moving})().map((each) => each.animationName).sort()`);
}

test("a match pops, unless the player asks for reduced motion", async () => {
  assert.deepEqual(await motionsOfAMatch("no-preference"), ["pop"]);
  assert.deepEqual(await motionsOfAMatch("reduce"), []);
});
