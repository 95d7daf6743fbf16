import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { openDuel, survive } from "./harness/duels.js";
import { post } from "./harness/forms.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { SCATTER, openGame } from "./harness/tiles.js";

const site = Site.forTests();

/** What can be seen of the elements, as the value of one attribute of each. */
const shown = (page, selector, attribute) =>
  page.locator(selector).evaluateAll((all, name) => all.filter((each) => each.getBoundingClientRect().width > 0).map((each) => each.getAttribute(name)), attribute);

async function stepOf(page) {
  const [link] = await shown(page, ".counter a", "href");
  return Number(link.match(/\d+/));
}

const reachStep = (page, step) => page.locator(`.counter a[href="?step=${step}"]`).waitFor();

/** Milliseconds until the film is some steps further. */
async function timeFor(page, steps) {
  const [goal, began] = [(await stepOf(page)) + steps, performance.now()];
  while ((await stepOf(page)) < goal) {
    assert.ok(performance.now() - began < 20_000, "the film stands still");
    await sleep(50);
  }
  return performance.now() - began;
}

async function autoplay(page) {
  await page.locator("#replay-link").click();
  await page.getByRole("link", { name: "Autoplay" }).click();
  await page.waitForURL(/play=1/);
}

async function tileFilm() {
  const page = await site.visitor(SCRIPTS_OFF);
  await openGame(page, SCATTER, 60);
  await autoplay(page);
  return page;
}

test("autoplay advances with scripts off, and pauses on the very position that stepping shows", async () => {
  const page = await tileFilm();
  await timeFor(page, 4);
  await page.getByLabel("Pause").check();
  // A pause takes hold at the next frame.
  await sleep(300);
  const step = await stepOf(page);
  await sleep(1600);
  assert.equal(await stepOf(page), step);

  const position = async () => [(await shown(page, ".board > *", "data-kind")).sort(), (await shown(page, ".tray .slots > *", "data-kind")).sort()];
  const paused = await position();
  await page.locator("a:visible", { hasText: "Step by step" }).click();
  await page.waitForURL(new RegExp(`step=${step}$`));
  assert.deepEqual(paused, await position());
});

test("autoplay changes speed with scripts off", async () => {
  const page = await tileFilm();
  await page.getByLabel("Slow").check();
  const slowStep = (await timeFor(page, 3)) / 3;
  await page.getByLabel("Fast").check();
  const fastStep = (await timeFor(page, 15)) / 15;
  assert.ok(slowStep > 2 * fastStep, `a slow step took ${slowStep} ms, and a fast one ${fastStep} ms`);
});

test("a duel's autoplay runs to its last turn with scripts off, showing one turn at a time", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  const duel = await openDuel(page, "searching");
  await survive(page, duel, 3);
  await page.goto(await post(page, `${duel}/resign`));
  const turns = Number(await page.locator("#duel").getAttribute("data-turn"));
  await autoplay(page);
  await reachStep(page, turns);
  assert.deepEqual(await shown(page, ".arena .cel", "style"), [`--a:${turns};--b:${turns + 1}`]);
});
