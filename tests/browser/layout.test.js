import assert from "node:assert/strict";
import { test } from "node:test";
import { openDuel } from "./harness/duels.js";
import { SCREENS, Site } from "./harness/site.js";
import { CLASSIC, MEADOW, PYRAMID, SCATTER, openGame } from "./harness/tiles.js";

const site = Site.forTests();

const SMALLEST_TILE = 24;

const boxesOf = (page, selector) => page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

/** The screen clips what does not fit, so the parts are measured as well as the page. */
async function assertFits(page, parts) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    const where = `at ${screen.width}×${screen.height}`;
    const size = await page.locator("html").evaluate((root) => ({ width: root.scrollWidth, height: root.scrollHeight }));
    assert.deepEqual(size, screen, `the page scrolls ${where}`);
    const placed = [];
    for (const part of parts) {
      const boxes = await boxesOf(page, part);
      assert.notEqual(boxes.length, 0, `there is no ${part}`);
      for (const box of boxes) {
        assert.ok(box.left >= 0 && box.top >= 0 && box.right <= screen.width && box.bottom <= screen.height, `${part} is cut off ${where}`);
        assert.ok(!placed.some((other) => overlap(box, other)), `${part} lies on another part ${where}`);
        placed.push(box);
      }
    }
  }
}

for (const deal of [SCATTER, MEADOW, PYRAMID, CLASSIC]) {
  test(`a ${deal.mode} board, its bar and its controls fit every screen, with a shelf too`, async () => {
    const page = await site.visitor();
    const parts = ["#status", "#panel", ".tray", "#props button"];
    await openGame(page, deal, 2);
    await assertFits(page, parts);

    await page.locator("#props [value=shelve]").click();
    await page.locator("#shelf").waitFor();
    await assertFits(page, [...parts, "#shelf"]);

    await page.setViewportSize(SCREENS[0]);
    const [{ width }] = await boxesOf(page, "#panel button");
    assert.ok(width >= SMALLEST_TILE, `a tile is ${width} px wide`);
  });
}

test("an arena and its controls fit every screen", async () => {
  const page = await site.visitor();
  await openDuel(page, "careless");
  await assertFits(page, [".status", ".arena", ".fighters", "#news", "#steer button"]);
});
