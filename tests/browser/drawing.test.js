import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SCRIPTS_OFF, Site } from "./harness/site.js";

const site = Site.forTests();

test("without scripts, taps raise a cell, Back keeps the work, and the board is dealt with its faces", async () => {
  const page = await site.visitor({ ...PHONE, ...SCRIPTS_OFF });
  await page.goto("/play/custom");
  await page.getByRole("link", { name: "Tap it on a grid" }).tap();
  const cells = page.locator(".cells div");
  for (const cell of [0, 0, 0, 1, 1, 1, 1, 1, 1]) await cells.nth(cell).tap();
  await page.getByLabel("Mirror").check();
  await page.getByText("Your own faces").tap();
  await page.locator("[name=faces]").fill("狗'");
  await page.getByRole("button", { name: "Preview" }).tap();
  await page.getByText("6 tiles").waitFor();

  await page.getByRole("button", { name: "Deal and play" }).tap();
  await page.waitForURL("/games/*");
  const tile = page.locator("button[name=tile]").first();
  const face = await tile.evaluate((button) => getComputedStyle(button, "::before").content);
  assert.equal(face, (await tile.getAttribute("data-kind")) === "0" ? '"狗"' : `"'"`);
  await page.goBack();
  assert.equal(await cells.first().locator(":checked").inputValue(), "3");
});
