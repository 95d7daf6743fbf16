import assert from "node:assert/strict";
import { test } from "node:test";
import { openDuel } from "./harness/duels.js";
import { post } from "./harness/forms.js";
import { screenOf, show } from "./harness/frame.js";
import { SCREENS, SCRIPTS_OFF, SCRIPT_SETTINGS, Site } from "./harness/site.js";
import { CLASSIC, MEADOW, PYRAMID, SCATTER, fillBar, openGame, prop, startRankedDaily } from "./harness/tiles.js";

const site = Site.forTests();

const SMALLEST_TILE = 24;
/** These overlap each other, so they come last among the parts. */
const TILES = ":is(.pick:not(.shelved), .game) > :is(i, button)";
/** A small phone on its side, less the browser's own bars. */
const LOWEST_SCREEN = { width: 568, height: 260 };

const boxesOf = (page, selector) => screenOf(page).locator(`${selector}:visible`).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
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
        if (part !== TILES) placed.push(box);
      }
    }
  }
}

for (const deal of [SCATTER, MEADOW, PYRAMID, CLASSIC]) {
  for (const [setting, options] of SCRIPT_SETTINGS) {
    test(`a ${deal.mode} board, its bar and its controls fit every screen, with a shelf too, ${setting}`, async () => {
      const page = await site.visitor({ ...options, reducedMotion: "reduce" });
      const parts = [".status", "#bar", ".room", ".props button"];
      await openGame(page, deal, 2);
      await assertFits(page, [...parts, TILES]);

      await prop(page, "shelve").click();
      await screenOf(page).locator(".shelf").waitFor();
      await assertFits(page, [".status", ".room", ".props button", ".shelf", TILES]);

      await page.setViewportSize(SCREENS[0]);
      const [{ width }] = await boxesOf(page, TILES);
      assert.ok(width >= SMALLEST_TILE, `a tile is ${width} px wide`);
    });
  }
}

test("every puzzle's tiles are at least 40 px on the smallest screen", async () => {
  const page = await site.visitor({ ...SCRIPTS_OFF, viewport: SCREENS[0] });
  const assertLarge = async (where) => {
    const [{ width }] = await boxesOf(page, "[name=tile]");
    assert.ok(width >= 40, `a tile is ${width} px wide on ${where}`);
  };
  const games = [];
  for (const grade of [1, 2, 3, 4, 5]) {
    for (let seed = 0; seed < 10; seed++) {
      const fields = { mode: "puzzle", grade, seed };
      const [, width, height] = (await (await page.request.post("/games", { form: fields })).text()).match(/--w:(\d+);--h:(\d+)/);
      games.push({ fields, width, height });
    }
  }
  // Only the widest and the tallest can have the smallest tiles.
  for (const side of ["width", "height"]) {
    const game = await post(page, "/games", games.sort((a, b) => b[side] - a[side])[0].fields);
    await show(page, game);
    await assertLarge(`the board of the greatest ${side}`);
  }
});

test("an arena and its controls fit every screen", async () => {
  const page = await site.visitor();
  await openDuel(page, "careless");
  await assertFits(page, [".status", ".arena", ".fighters", "#news", "#steer button"]);
});

async function assertDialogOnScreen(page, screen) {
  await page.setViewportSize(screen);
  const controls = await boxesOf(page, ".dialog :is(h2, a, button)");
  assert.ok(controls.length > 3);
  for (const { top, right, bottom } of controls) {
    assert.ok(top >= 0 && right <= screen.width && bottom <= screen.height, `the dialog is cut off at ${screen.width}×${screen.height}`);
  }
}

test("a loss's dialog shows all its choices on every screen", async () => {
  const page = await site.visitor();
  await page.goto(await fillBar(page, await post(page, "/games", CLASSIC)));
  for (const screen of [...SCREENS, LOWEST_SCREEN]) await assertDialogOnScreen(page, screen);
});

test("a win's dialog keeps each label on one line, inside its button, on a small phone on its side", async () => {
  const page = await site.visitor({ viewport: { width: 568, height: 320 } });
  await openGame(page, SCATTER, 60);
  const isSqueezed = (button) => button.offsetHeight > 48 || button.offsetWidth < 100 || button.scrollWidth > button.clientWidth;
  for (const button of await page.locator(".dialog .button").all()) assert.equal(await button.evaluate(isSqueezed), false);
});

test("a lost daily's dialog shows its standing and all its choices on every screen", async () => {
  const page = await site.visitor();
  await page.goto(await post(page, `${await startRankedDaily(page)}/moves`, { resign: 1 }));
  await page.locator("#daily-result").waitFor();
  for (const screen of [...SCREENS, LOWEST_SCREEN]) await assertDialogOnScreen(page, screen);
});

test("a duel's result leaves the whole arena in sight on every screen", async () => {
  const page = await site.visitor();
  await post(page, "/me", { name: "Wolfgang Amadeus Mouflon" });
  await page.goto(await post(page, `${await openDuel(page, "careless")}/resign`));
  for (const screen of [...SCREENS, LOWEST_SCREEN]) {
    await assertDialogOnScreen(page, screen);
    const [arena, dialog] = await boxesOf(page, ".arena, .dialog");
    assert.ok(arena.height > 180 && !overlap(arena, dialog), `the arena is hidden at ${screen.width}×${screen.height}`);
  }
});
