// These tests press screen positions. Playwright's own click waits until nothing is in the way, and a player does not.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stopClock } from "./harness/clock.js";
import { startDelay } from "./harness/delay.js";
import { show } from "./harness/frame.js";
import { addLatency, holdMoves } from "./harness/network.js";
import { PHONE, PLAIN, SCRIPTS_OFF, Site } from "./harness/site.js";
import { MEADOW, SCATTER, barHolds, centreOf, flatBoard, openGame, pending, recordedPicks, startBoard, tile, tileGoes, uploadBoard } from "./harness/tiles.js";

const site = Site.forTests();

const TAPS = 50;
const PACE = 200;

test("50 taps that outrun a 200 ms network all arrive, in order", async () => {
  const page = await site.visitor(PHONE);
  await uploadBoard(page, flatBoard(20));
  await page.getByRole("button", { name: "Play it as it is" }).click();
  await page.waitForURL("/games/*");
  const ids = [...Array(TAPS).keys()];
  const places = [];
  for (const id of ids) places.push(await centreOf(tile(page, id)));
  await addLatency(page, 200);

  // The first few are sure to queue, however slowly this machine taps.
  const release = await holdMoves(page);
  for (const place of places.splice(0, 4)) await page.touchscreen.tap(...place);
  assert.equal(await pending(page).count(), 4);
  release();
  for (const place of places) await page.touchscreen.tap(...place);
  await tileGoes(page, ids.at(-1));
  await pending(page).last().waitFor({ state: "detached" });
  assert.deepEqual(await recordedPicks(page), ids);
});

test("without scripts, 50 touches that outrun a 600 ms network are all kept", async (context) => {
  const delay = await startDelay(site.server.origin, 600);
  context.after(() => delay.stop());
  const page = await site.visitor({ ...PHONE, ...SCRIPTS_OFF, baseURL: delay.origin });
  await show(page, await startBoard(page, flatBoard(20)));
  const ids = [...Array(TAPS).keys()];
  const places = [];
  for (const id of ids) places.push(await centreOf(tile(page, id)));
  for (const place of places) await Promise.all([page.touchscreen.tap(...place), page.waitForTimeout(PACE)]);
  await pending(page).first().waitFor({ state: "detached" });
  assert.deepEqual((await recordedPicks(page)).sort((a, b) => a - b), ids);
});

test("50 taps on a meadow, each as soon as its tile is free, all arrive in order at 200 ms latency", async () => {
  const page = await site.visitor(PHONE);
  const picks = (await openGame(page, MEADOW)).slice(0, TAPS);
  await addLatency(page, 200);
  for (const id of picks) await tile(page, id).tap();
  await tileGoes(page, picks.at(-1));
  assert.deepEqual(await recordedPicks(page), picks);
});

test("on a plain page, a click made as soon as the page is there is not swallowed by animation", async () => {
  const page = await site.visitor(PLAIN);
  const picks = [...Array(25).keys()];
  await show(page, await startBoard(page, flatBoard(10)));
  for (const id of picks) {
    await Promise.all([page.waitForEvent("load"), page.mouse.click(...(await centreOf(tile(page, id))))]);
  }
  assert.deepEqual(await recordedPicks(page), picks);
});

test("a pressed tile leaves for the bar before the server answers", async () => {
  const page = await site.visitor(PHONE);
  const [id] = await openGame(page, SCATTER);
  const release = await holdMoves(page);
  await tile(page, id).tap();
  await pending(page).evaluate((twin) => Promise.all(twin.getAnimations().map(({ finished }) => finished)));

  const [[, twinY], [, barY]] = [await centreOf(pending(page)), await centreOf(page.locator(".room"))];
  assert.ok(Math.abs(twinY - barY) < 2, `the tile is at ${twinY}, and the bar at ${barY}`);
  assert.equal(await tile(page, id).evaluate((pressed) => getComputedStyle(pressed).opacity), "0");

  release();
  await barHolds(page, 1);
  await pending(page).waitFor({ state: "detached" });
});

test("on a plain page, a pressed tile dims at once, and stays dim while the next page is on its way", async () => {
  const page = await site.visitor(PLAIN);
  const advance = await stopClock(page);
  const [id] = await openGame(page, SCATTER);
  // Playwright cannot look at a page that is being left, and this answer leaves it in place.
  await page.route("**/moves", (route) => route.fulfill({ status: 204 }));
  const opacity = () => tile(page, id).evaluate((pressed) => Number(getComputedStyle(pressed).opacity));
  await page.mouse.move(...(await centreOf(tile(page, id))));
  await page.mouse.down();
  assert.ok((await opacity()) < 0.5);
  await page.mouse.up();
  await advance(1000);
  assert.ok((await opacity()) < 0.5);
  await advance(1000);
  assert.equal(await opacity(), 1);
});

test("a double tap on a tile picks it once", async () => {
  const page = await site.visitor(PHONE);
  const [first, second] = await openGame(page, SCATTER);
  const posted = [];
  page.on("request", (request) => request.method() === "POST" && posted.push(Number(request.postDataJSON().tile)));
  const release = await holdMoves(page);
  const place = await centreOf(tile(page, first));
  await page.touchscreen.tap(...place);
  await page.touchscreen.tap(...place);
  release();
  await tile(page, second).tap();
  await barHolds(page, 2);
  assert.deepEqual(posted, [first, second]);
});
