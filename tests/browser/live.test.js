// The live board, with scripts off. engines.test.js plays it in the other browsers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { post } from "./harness/forms.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { CLASSIC, SCATTER, barHolds, fillBar, openGame, openLiveGame, pick, prop, showLive, startBoard, startRankedDaily, tile } from "./harness/tiles.js";

const site = Site.forTests();

const COMMIT = { waitUntil: "commit" };

const shownKinds = (page) =>
  page.locator("button[name=tile]:visible").evaluateAll((tiles) => Object.fromEntries(tiles.map(({ value, dataset }) => [value, dataset.kind])));

test("the live board is offered, remembered after a move, and left from the menu", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [id] = await openGame(page, SCATTER);
  const game = page.url();
  await page.locator(".offer").click({ noWaitAfter: true });
  await page.locator(".live").waitFor();
  await page.goto(game);
  await page.locator(".offer").click({ noWaitAfter: true });
  await page.locator(".live").waitFor();
  await Promise.all([page.waitForResponse("/live/*"), pick(page, id)]);

  await page.goto(game, COMMIT);
  await page.locator(".live .status summary.more").click();
  await page.getByRole("button", { name: "Leave the live board" }).click();
  await page.locator(".offer").waitFor();
  await page.reload();
  await barHolds(page, 1);
  assert.equal(await page.locator(".live").count(), 0);
});

test("a player with scripts is not offered the live board", async () => {
  const page = await site.visitor();
  await openGame(page, SCATTER);
  assert.equal(await page.locator(".offer").count(), 0);
});

test("moves add nothing to the history, and a reload repeats none", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const solution = await openLiveGame(page, SCATTER);
  const entries = await page.evaluate(() => history.length);
  for (const id of solution.slice(0, 10)) await pick(page, id);
  assert.equal(await page.evaluate(() => history.length), entries);

  const kinds = await shownKinds(page);
  await page.reload(COMMIT);
  await prop(page, "hint").waitFor();
  assert.deepEqual(await shownKinds(page), kinds);
  await pick(page, solution[10]);
});

test("every prop works, and so does the shelf", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await openLiveGame(page, SCATTER, 2);
  await prop(page, "undo").click();
  await barHolds(page, 1);

  await prop(page, "shelve").click();
  await barHolds(page, 0);
  await page.locator(".shelved button:visible").click();
  await barHolds(page, 1);

  const dealt = await shownKinds(page);
  const shuffle = await prop(page, "shuffle").elementHandle();
  await shuffle.click();
  await shuffle.waitForElementState("hidden");
  assert.notDeepEqual(await shownKinds(page), dealt);

  await prop(page, "hint").click();
  await page.locator("[role=alert]#notice:visible").waitFor();
  await page.locator("button[data-mark=good]:visible").click();
  await page.locator("#notice:visible").waitFor({ state: "detached" });
});

test("undo plays on after a loss", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await showLive(page, await fillBar(page, await post(page, "/games", CLASSIC)));
  await page.locator(".dialog.lost [value=undo]").click();
  await barHolds(page, 6);
  await page.locator(".dialog").waitFor({ state: "hidden" });
  await page.locator("button[name=tile]:visible").first().click();
  await page.locator(".dialog.lost:visible, .pop:visible").waitFor();
});

test("a ranked game with a full bar goes on when the player revives", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await showLive(page, await fillBar(page, await startRankedDaily(page)));
  await page.locator(".dialog [value=revive]").click();
  await barHolds(page, 4);
  assert.equal(await page.locator(".shelved button:visible").count(), 3);
});

test("a win shows its dialog, which leads to the share panel and to a new live game", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [last] = await openLiveGame(page, SCATTER, 59);
  await pick(page, last);
  await page.locator(".dialog.won").getByRole("link", { name: "Share" }).click();
  const { y } = await page.locator("#share-replay").boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height, `the replay's link is at ${y}`);
  await page.locator(".dialog.won button").first().click({ noWaitAfter: true });
  await page.locator(".live button[name=tile]").first().waitFor();
});

test("a second tab follows the first, and can play on", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const [first, second] = await openLiveGame(page, SCATTER);
  const other = await page.context().newPage();
  await other.goto(page.url(), COMMIT);
  await tile(other, first).waitFor();
  await pick(page, first);
  await barHolds(other, 1);
  await pick(other, second);
  await barHolds(page, 2);
  assert.deepEqual(await shownKinds(other), await shownKinds(page));
});

test("a face-down tile's kind is not sent until the tile is free", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const pile = [7, 7, 7, 1, 1, 1].map((kind, id) => ({ x: 0, y: id, kind, pile: true }));
  await showLive(page, await startBoard(page, { slots: 7, match: 3, tile_size: 8, tiles: pile }));
  const secrets = page.locator("[data-kind='7'], [style*='--k:7']");
  for (const id of [5, 4]) await pick(page, id);
  await barHolds(page, 2);
  assert.equal(await secrets.count(), 0);
  await pick(page, 3);
  await tile(page, 2).waitFor();
  assert.equal(await secrets.count(), 1);
});

/** Makes a pick that matches, and names the animations of the bar. */
async function motionsOfAMatch(reducedMotion) {
  const page = await site.visitor({ ...SCRIPTS_OFF, reducedMotion });
  await stopClock(page);
  const tiles = [0, 0, 0, 1, 1, 1].map((kind, id) => ({ x: id * 8, y: 0, kind }));
  await showLive(page, await startBoard(page, { slots: 7, match: 3, tile_size: 8, tiles }));
  for (const id of [0, 1, 2]) await pick(page, id);
  await barHolds(page, 0);
  return page.locator(".tray:visible").evaluate((tray) => tray.getAnimations({ subtree: true }).map((each) => each.animationName).sort());
}

test("a tile travels to the bar and its match pops, unless the player asks for reduced motion", async () => {
  assert.deepEqual(await motionsOfAMatch("no-preference"), ["pop", "travel"]);
  assert.deepEqual(await motionsOfAMatch("reduce"), []);
});
