// Back, from a page that a post led to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { openLevelForm } from "./harness/tiles.js";

const site = Site.forTests();
const LEVEL = JSON.stringify({ tile_size: 8, slots: 7, match: 3, tiles: [0, 8, 16].map((x) => ({ kind: 0, x, y: 0 })) });

test("Back from a pasted level's game shows its verdict", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await openLevelForm(page);
  await page.locator("[name=text]").fill(LEVEL);
  await page.locator("form[action='/levels'] button").click();
  await page.locator("form:has([name=upload]) button").click();
  await page.waitForURL("/games/*");
  await page.goBack();
  assert.ok(await page.locator("form:has([name=upload]) button").isVisible());
});

test("a new bot that is tried, and tried again after Back, is one bot", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await page.goto("/bots");
  await page.locator("a[href^='/bots/new']").click();
  const trials = new Set();
  for (const rival of ["careless", "counting"]) {
    await page.locator("main [name=name]").fill("Wriggler");
    await page.locator(`[name=try][value=${rival}]`).click();
    await page.waitForURL("/r/*");
    trials.add(await page.locator("#story a[href^='/bots/']").getAttribute("href"));
    await page.goBack();
  }
  assert.equal(trials.size, 1);
});
