import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "./harness/forms.js";
import { gameShows, screenOf } from "./harness/frame.js";
import { SCRIPT_SETTINGS, Site } from "./harness/site.js";
import { CLASSIC, SCATTER, barHolds, fillBar, openGame, pick, prop, shown, startRankedDaily } from "./harness/tiles.js";

const site = Site.forTests();

/** Counts the page loads from now on. */
function countLoads(page) {
  let loads = 0;
  page.on("domcontentloaded", () => loads++);
  return () => loads;
}

for (const [setting, options] of SCRIPT_SETTINGS) {
  test(`one click in the lobby deals a board, ${setting}`, async () => {
    const page = await site.visitor(options);
    await page.goto("/");
    await page.getByRole("button", { name: "Play now" }).click();
    await gameShows(page);
    await shown(page, "button[name=tile]").first().click();
    await barHolds(page, 1);
  });

  test(`a game is won by clicking, and a stranger steps through its replay, ${setting}`, async () => {
    const page = await site.visitor(options);
    for (const id of await openGame(page, SCATTER)) await pick(page, id);
    await shown(page, ".dialog.won #replay-link").click();
    await page.waitForURL("/r/*");

    const stranger = await site.visitor(options);
    await stranger.goto(page.url());
    await stranger.getByRole("link", { name: "Watch", exact: true }).waitFor();
    await stranger.goto(`${page.url()}?step=0`);
    await stranger.getByRole("link", { name: "Next move" }).click();
    await barHolds(stranger, 1);
    await stranger.getByRole("link", { name: "Last move" }).click();
    await stranger.waitForURL(/step=60$/);
    assert.equal(await stranger.locator(".board > *").count(), 0);
  });
}

test("every prop works in place", async () => {
  const page = await site.visitor();
  await openGame(page, SCATTER, 2);
  const loads = countLoads(page);
  const kinds = () => page.locator("#panel [data-kind]").evaluateAll((tiles) => tiles.map((each) => each.dataset.kind));

  await prop(page, "undo").click();
  await barHolds(page, 1);

  await prop(page, "shelve").click();
  await barHolds(page, 0);
  await page.locator("#shelf button").click();
  await barHolds(page, 1);

  const dealt = await kinds();
  const uses = await page.locator("#moves [name=uses]").inputValue();
  await prop(page, "shuffle").click();
  await page.locator(`#moves [name=uses]:not([value="${uses}"])`).waitFor({ state: "attached" });
  assert.notDeepEqual(await kinds(), dealt);

  await prop(page, "hint").click();
  await page.locator("button[data-mark=good]").waitFor();
  assert.equal(loads(), 0);
});

test("undo plays on after a loss, in place", async () => {
  const page = await site.visitor();
  await page.goto(await fillBar(page, await post(page, "/games", CLASSIC)));
  const loads = countLoads(page);
  await page.locator("#game[data-status=lost] .dialog [value=undo]").click();
  await barHolds(page, 6);
  assert.equal(await page.locator("#game").getAttribute("data-status"), "playing");
  assert.equal(await page.locator(".dialog, #share").count(), 0);
  assert.equal(loads(), 0);
});

test("a ranked game with a full bar goes on when the player revives", async () => {
  const page = await site.visitor();
  await page.goto(await fillBar(page, await startRankedDaily(page)));
  const loads = countLoads(page);
  await page.locator(".dialog [value=revive]").click();
  await barHolds(page, 4);
  assert.equal(await page.locator("#shelf button").count(), 3);
  assert.equal(loads(), 0);
});

test("a ranked game with a full bar is lost when the player declines to revive", async () => {
  const page = await site.visitor();
  await page.goto(await fillBar(page, await startRankedDaily(page)));
  await page.getByRole("button", { name: "End the game" }).click();
  await page.locator("#game[data-status=lost] .dialog:focus #replay-link").waitFor();
});

test("the copy button puts the replay link on the clipboard", async () => {
  const page = await site.visitor({ permissions: ["clipboard-read", "clipboard-write"] });
  await openGame(page, SCATTER, 60);
  await page.locator("[data-copy=share-replay]").click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const link = await page.locator("#replay-link").evaluate((anchor) => anchor.href);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
});

for (const [setting, options] of SCRIPT_SETTINGS) {
  test(`a new deal leads back to the game that it replaced, ${setting}`, async () => {
    const page = await site.visitor(options);
    await openGame(page, SCATTER, 1);
    const earlier = page.url();
    await openGame(page, SCATTER);
    await screenOf(page).getByRole("button", { name: "Back to your game of 1 move" }).click();
    await barHolds(page, 1);
    assert.equal(page.url(), earlier);
  });
}
