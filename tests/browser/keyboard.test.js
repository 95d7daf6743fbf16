import assert from "node:assert/strict";
import { test } from "node:test";
import { atTurn, openDuel } from "./harness/duels.js";
import { screenOf } from "./harness/frame.js";
import { PLAIN, SCRIPTS_OFF, Site } from "./harness/site.js";
import { MEADOW, SCATTER, barHolds, centreOf, openGame, tile, tileButton, tileGoes } from "./harness/tiles.js";
import { until } from "./harness/until.js";

const site = Site.forTests();

const MOST_TABS = 60;

/** Tabs forward or back, whichever way the control lies. On a live board, the last match is the one on show. */
async function tabTo(page, selector) {
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    const key = await screenOf(page).evaluate((wanted) => {
      const [goal, focused] = [[...document.querySelectorAll(wanted)].at(-1), document.activeElement];
      if (goal === focused) return null;
      return focused.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    }, selector);
    if (!key) return;
    await page.keyboard.press(key);
  }
  assert.fail(`Tab never reached ${selector}`);
}

async function assertRingOn(page, selector) {
  const outline = await screenOf(page).locator(`${selector}:focus-visible`).evaluate((focused) => getComputedStyle(focused).outline);
  assert.match(outline, /solid 3px/);
}

async function pickByKeyboard(page, id) {
  await tile(page, id).waitFor();
  await tabTo(page, tileButton(id));
  await assertRingOn(page, tileButton(id));
  await page.keyboard.press("Enter");
  await tileGoes(page, id);
}

async function assertTabReaches(page, selector) {
  await page.keyboard.press("Tab");
  await assertRingOn(page, selector);
}

test("with scripts, a tile game is won by keyboard, and the focus is on a free tile after every move", async () => {
  const page = await site.visitor();
  for (const [picked, id] of (await openGame(page, SCATTER)).entries()) {
    if (picked > 0) await assertRingOn(page, "button[name=tile]");
    await pickByKeyboard(page, id);
  }
  await page.locator(".dialog.won:focus").waitFor();
  await assertTabReaches(page, ".dialog button");
});

test("a plain page is won by keyboard, and the focus is one Tab before a free tile after every move", async () => {
  const page = await site.visitor(PLAIN);
  for (const [picked, id] of (await openGame(page, SCATTER)).entries()) {
    if (picked > 0) {
      await page.locator(".rest:focus").waitFor({ state: "attached" });
      await assertTabReaches(page, "button[name=tile]");
    }
    await pickByKeyboard(page, id);
  }
  await page.locator(".dialog.won:focus").waitFor();
  await assertTabReaches(page, ".dialog button");
});

test("a live board is won by keyboard, and its dialog takes the focus", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  for (const id of await openGame(page, SCATTER, 45)) await pickByKeyboard(page, id);
  await until("the dialog's focus", () => screenOf(page).evaluate(() => document.activeElement.closest(".dialog.won") !== null));
  await assertTabReaches(page, ".dialog button");
});

test("a live duel is played by keyboard", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await openDuel(page, "searching");
  await assertRingOn(page, "#steer [value=up]");
  for (const turn of [1, 2]) {
    const direction = await screenOf(page).locator("#steer button:visible", { hasText: "open" }).last().getAttribute("value");
    await tabTo(page, `#steer [value=${direction}]`);
    await page.keyboard.press("Enter");
    await atTurn(page, turn);
  }
});

for (const [setting, options] of Object.entries({ "on a plain page": PLAIN, "with scripts": {} })) {
  test(`a duel is played by keyboard, with a ring on the last direction, ${setting}`, async () => {
    const page = await site.visitor(options);
    await openDuel(page, "searching");
    await assertRingOn(page, "#steer [value=up]");
    const direction = await page.locator("#steer button", { hasText: "open" }).last().getAttribute("value");
    await tabTo(page, `#steer [value=${direction}]`);
    await page.keyboard.press("Enter");
    await atTurn(page, 1);
    await assertRingOn(page, `#steer [value=${direction}]`);

    // The button for turning back is disabled.
    const toTheWall = `#steer [value=${direction === "right" ? "down" : "left"}]`;
    await tabTo(page, toTheWall);
    for (let turn = 1; (await page.locator("#duel").getAttribute("data-phase")) === "playing"; turn++) {
      await assertRingOn(page, toTheWall);
      await page.keyboard.press("Enter");
      await atTurn(page, turn + 1);
    }
    await page.locator(".dialog:focus").waitFor();
  });
}

test("an arrow key enters the board, and then moves to a tile in its direction", async () => {
  const page = await site.visitor();
  await openGame(page, MEADOW);
  const focusAfter = async (key) => {
    await page.keyboard.press(key);
    return centreOf(page.locator("button[name=tile]:focus"));
  };
  const [, top] = await focusAfter("ArrowDown");
  const [left, lower] = await focusAfter("ArrowDown");
  const [right] = await focusAfter("ArrowRight");
  assert.ok(lower > top);
  assert.ok(right > left);
});

test("arrow keys step through a replay", async () => {
  const page = await site.visitor();
  await openGame(page, SCATTER, 60);
  await page.goto(`${await page.locator("#replay-link").getAttribute("href")}?step=1`);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/step=2$/);
  await page.keyboard.press("ArrowLeft");
  await barHolds(page, 1);
});

test("Escape closes a menu and puts the focus back on its button", async () => {
  const page = await site.visitor();
  await page.goto("/play");
  await tabTo(page, ".menu summary");
  await page.keyboard.press("Enter");
  await tabTo(page, ".menu[open] a");
  await page.keyboard.press("Escape");
  await assertRingOn(page, ".menu:not([open]) summary");
});
