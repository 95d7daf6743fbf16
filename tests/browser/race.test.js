// A race without scripts, from making it to the next one; and a racer's place with them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "./harness/forms.js";
import { gameShows } from "./harness/frame.js";
import { boardOf, join, showRace } from "./harness/races.js";
import { PHONE, SCREENS, SCRIPTS_OFF, Site } from "./harness/site.js";
import { barHolds, shown, winGreedily } from "./harness/tiles.js";
import { until } from "./harness/until.js";
import { ENGINES, Window } from "./harness/window.js";

const site = Site.forTests();

/** Too few kinds to fill the bar. */
const EASY = { mode: "custom", layout: "scatter", tiles: 18, kinds: 3 };

const press = (page, text) => shown(page, "main :is(a, button, summary)").getByText(text, { exact: true }).click({ noWaitAfter: true });
const isLive = (page) => until("the open page", async () => page.url().includes("view=live") && (await shown(page, ".race-standings").count()));
const lists = (page, selector, names) => until(names.join(), async () => (await shown(page, selector).allTextContents()).join() === names.join());

test("a creator and two racers race without scripts, and race again", async () => {
  const [creator, ann, bo] = await Promise.all([{}, PHONE, PHONE].map((device) => site.visitor({ ...device, ...SCRIPTS_OFF })));
  await creator.goto("/play");
  await press(creator, "Make a race");
  await creator.getByLabel("Scatter").check();
  await press(creator, "Make a race");
  await isLive(creator);
  assert.match(await creator.locator("h1").textContent(), /Scatter/);

  await showRace(creator, await post(creator, "/races", EASY));
  const link = await creator.locator("#race-link").inputValue();
  for (const [racer, name] of [[ann, "Ann"], [bo, "Bo"]]) {
    await racer.goto(link, { waitUntil: "commit" });
    await isLive(racer);
    await racer.getByLabel("Your name").fill(name);
  }
  await press(ann, "Join the race");
  // Bo's page is updated while his name is typed and not yet sent.
  await lists(bo, ".lanes bdi", ["Ann"]);
  await press(bo, "Join the race");
  await lists(creator, ".lanes bdi", ["Ann", "Bo"]);

  await press(creator, "Start the race");
  await shown(ann, "[data-phase=countdown]").waitFor();
  for (const racer of [ann, bo]) await gameShows(racer);
  await bo.goto(await winGreedily(bo, new URL(bo.url()).pathname));
  await lists(creator, ".lanes bdi", ["Bo", "Ann"]);
  await press(bo, "Watch the others");
  await isLive(bo);
  await shown(ann, "button[name=tile]").first().click();
  await barHolds(bo, 1);
  assert.equal(await shown(ann, "#place b").textContent(), "#2/2");

  await winGreedily(ann, new URL(ann.url()).pathname);
  for (const page of [creator, bo]) await lists(page, ".podium a", ["Bo", "Ann"]);
  await press(creator, "Race again");
  await shown(bo, "[data-phase=waiting]").waitFor();
  await lists(bo, ".lanes bdi", ["Ann", "Bo"]);
});

test("with scripts, a racer's place changes beside a board that stays as it is", async () => {
  const [ann, bo] = [await site.visitor(PHONE), await site.visitor()];
  const race = await post(ann, "/races", EASY);
  await join(ann, race, "Ann");
  await join(bo, race, "Bo");
  await post(ann, `${race}/start`);
  await ann.goto(await boardOf(ann, race));
  await ann.locator("button[name=tile]").first().click();
  await barHolds(ann, 1);
  const tile = await ann.locator("button[name=tile]").first().elementHandle();
  await winGreedily(bo, await boardOf(bo, race));
  await lists(ann, "#place b", ["#2/2"]);
  await tile.click();
  await barHolds(ann, 2);
});

for (const engine of ENGINES) {
  test(`in ${engine} without scripts, a waiting racer sees others join, and is led to the board`, async (context) => {
    const [window, creator] = [new Window(), await site.visitor()];
    context.after(() => window.close());
    await window.open(engine, site.server.origin, SCREENS[3]);
    const count = (selector) => window.evaluate((wanted) => [...document.querySelectorAll(wanted)].filter((each) => each.offsetWidth).length, selector);
    const race = await post(creator, "/races", EASY);
    await join(window, race, "Ann");
    await window.goto(race);
    await until("the open page", () => window.evaluate(() => location.search === "?view=live"));
    await join(creator, race, "Bo");
    await until("two racers", async () => (await count(".lanes li")) === 2);
    await post(creator, `${race}/start`);
    await window.find("button[name=tile]");
  });
}
