import assert from "node:assert/strict";
import { test } from "node:test";
import { openDuel } from "./harness/duels.js";
import { Site } from "./harness/site.js";
import { flatBoard, uploadBoard } from "./harness/tiles.js";

const site = Site.forTests();

/** The brightness of each pixel in an element's box, from 0 to 255, as the screen shows it. */
async function pixelsOf(element) {
  const png = await element.screenshot();
  return element.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return Array.from({ length: data.length / 4 }, (_, at) => (data[at * 4] + data[at * 4 + 1] + data[at * 4 + 2]) / 3);
  }, [...png]);
}

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const changed = (before, after) => before.filter((value, at) => Math.abs(value - after[at]) > 40).length;
const restyle = (element, property, value) => element.evaluate((it, change) => it.style.setProperty(...change), [property, value]);

/** Taking an icon's shape away must change what is on the screen, and a button must have an edge. */
async function assertControlsShow(page) {
  const icons = await page.locator(".icon:visible").all();
  assert.ok(icons.length > 4);
  for (const icon of icons) {
    const drawn = await pixelsOf(icon);
    await restyle(icon, "--shape", "inset(50%)");
    assert.ok(changed(drawn, await pixelsOf(icon)) > 50, await icon.getAttribute("class"));
  }
  const edges = await page.locator(".button:visible").evaluateAll((all) => all.map((each) => getComputedStyle(each).borderTopWidth));
  assert.deepEqual([...new Set(edges)], ["1px"]);
}

for (const colorScheme of ["light", "dark"]) {
  const visitor = () => site.visitor({ forcedColors: "active", colorScheme, reducedMotion: "reduce" });

  test(`in ${colorScheme} forced colours tiles are opaque, covered ones are darker, and controls show`, async () => {
    const page = await visitor();
    const board = flatBoard(2);
    board.tiles[1] = { x: 0, y: 7, kind: 0 };
    await uploadBoard(page, board);
    await page.locator("main button").click();
    const [free, covered] = [page.locator("#t2"), page.locator("#panel > :disabled")];
    const face = await pixelsOf(free);
    assert.ok(mean(face) - mean(await pixelsOf(covered)) > 40);

    // Only the rounded corners may show what lies behind.
    await restyle(page.locator("#game"), "forced-color-adjust", "none");
    await restyle(page.locator("#game"), "background", "#808080");
    assert.ok(changed(face, await pixelsOf(free)) < face.length / 20);
    await assertControlsShow(page);
  });

  test(`in ${colorScheme} forced colours the arena keeps its picture, and the pad shows`, async () => {
    const page = await visitor();
    await openDuel(page, "careless");
    const arena = await pixelsOf(page.locator(".arena"));
    await assertControlsShow(page);
    await page.emulateMedia({ forcedColors: "none" });
    assert.ok(Math.abs(mean(arena) - mean(await pixelsOf(page.locator(".arena")))) < 3);
  });
}
