import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "./harness/forms.js";
import { holdMoves } from "./harness/network.js";
import { Site } from "./harness/site.js";
import { SCATTER, openGame, tile } from "./harness/tiles.js";

const site = Site.forTests();

/** Makes a game's winning pick, and names everything that was animated. */
async function motionsOfAWin(reducedMotion) {
  const page = await site.visitor({ reducedMotion });
  const [last] = await openGame(page, SCATTER, 59);
  const motions = await page.evaluateHandle(() => {
    const seen = new Set();
    const look = () => {
      for (const { effect } of document.getAnimations()) if (effect.getComputedTiming().duration > 0) seen.add(effect.target.className || effect.target.localName);
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await tile(page, last).click();
  await page.locator(".dialog.won").waitFor();
  return motions.evaluate((seen) => [...seen].sort());
}

test("a tile flies, its match pops, and a win rains tiles on a sheep that hops", async () => {
  assert.deepEqual(await motionsOfAWin("no-preference"), ["b", "dialog won", "pop", "sheep joyful", "tile"]);
});

test("nothing moves for a player who asks for reduced motion", async () => {
  assert.deepEqual(await motionsOfAWin("reduce"), []);
});

test("a pick makes a sound only after sound is switched on", async () => {
  const page = await site.visitor();
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  await holdMoves(page);
  const tonesOfAPick = async () => {
    const [id] = await openGame(page, SCATTER);
    await tile(page, id).click();
    return page.evaluate(() => window.tones);
  };
  assert.equal(await tonesOfAPick(), 0);
  await post(page, "/preferences", { sound: "on" });
  assert.equal(await tonesOfAPick(), 1);
});
