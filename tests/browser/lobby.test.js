import assert from "node:assert/strict";
import { test } from "node:test";
import { gameShows } from "./harness/frame.js";
import { PHONE, SCREENS, SCRIPTS_OFF, Site } from "./harness/site.js";
import { shown } from "./harness/tiles.js";

const site = Site.forTests();

for (const locale of ["en", "zh-CN"]) {
  test(`the lobby's first screen holds five ways to start, and its second the rest (${locale})`, async () => {
    const page = await site.visitor({ ...SCRIPTS_OFF, locale });
    await page.goto("/play");
    assert.equal(await page.locator("main .button:visible").count(), 6);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      const more = await page.locator("#more").boundingBox();
      assert.ok(more.y + more.height <= 2 * screen.height);
      const { y, height } = await page.locator("#friends .button").boundingBox();
      assert.ok(y + height <= screen.height, `it ends at ${y + height} px on a screen of ${screen.height}`);
    }
  });
}

test("a choice's picture starts its game, and the other modes and the rules are one tap away", async () => {
  const page = await site.visitor({ ...PHONE, ...SCRIPTS_OFF });
  await page.goto("/play");
  const { x, y } = await page.locator("#puzzles .board").boundingBox();
  await page.touchscreen.tap(x + 10, y + 10);
  await gameShows(page);
  await shown(page, ".game.puzzle").waitFor();
  await page.goBack();
  assert.equal(await page.locator("#how").isVisible(), false);
  await page.getByRole("link", { name: "How to play" }).tap();
  await page.locator("#how .tactics").waitFor();
  await page.getByText("More ways to play").tap();
  await page.getByRole("button", { name: "Play Meadow" }).tap();
  await gameShows(page);
  assert.equal(await shown(page, "h1").innerText(), "Meadow");
});
