// A race for a room: two rounds across a restart, the projector, and following from round to round in each engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import { post } from "./harness/forms.js";
import { boardOf, join, showRace } from "./harness/races.js";
import { PHONE, SCREENS, SCRIPTS_OFF, Site } from "./harness/site.js";
import { barHolds, shown, winGreedily } from "./harness/tiles.js";
import { until } from "./harness/until.js";
import { ENGINES, Window } from "./harness/window.js";

const site = Site.forTests();

/** Too few kinds to fill the bar. */
const EASY = { mode: "custom", layout: "scatter", tiles: 12, kinds: 2 };
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const OUTAGE = { expectedErrors: /ERR_(CONNECTION|INCOMPLETE|EMPTY)|Failed to fetch/ };

const press = (page, text) => shown(page, "main :is(a, button, summary)").getByText(text, { exact: true }).click({ noWaitAfter: true });
const sees = (page, selector) => until(selector, () => shown(page, selector).count());
const lists = (page, selector, names) => until(names.join(), async () => (await shown(page, selector).allTextContents()).join() === names.join());
const win = async (page, race) => winGreedily(page, await boardOf(page, race));

test("three racers play two rounds across a restart, and nobody touches a page to follow", async () => {
  const teacher = await site.visitor({ ...PROJECTOR, ...SCRIPTS_OFF, ...OUTAGE });
  const racers = await Promise.all([SCRIPTS_OFF, SCRIPTS_OFF, {}].map((scripts) => site.visitor({ ...PHONE, ...scripts, ...OUTAGE })));
  const [ann, bo, cy] = racers;
  const race = await post(teacher, "/races", { ...EASY, rounds: 2 });
  await showRace(teacher, race, "screen");
  const code = await shown(teacher, "#race-code").textContent();
  for (const [racer, name] of [[ann, "Ann"], [bo, "Bo"], [cy, "Cy"]]) {
    await racer.goto("/races");
    await racer.getByLabel("Have a code?").fill(code.toLowerCase());
    await press(racer, "Find the race");
    await racer.waitForURL(/view=live/, { waitUntil: "commit" });
    await shown(racer, "input[name=name]").fill(name);
  }
  // The later pages are updated while their names are typed and not yet sent.
  for (const [index, racer] of racers.entries()) {
    await lists(racer, ".lanes bdi", ["Ann", "Bo"].slice(0, index));
    await press(racer, "Join the race");
  }
  await lists(teacher, ".lanes bdi", ["Ann", "Bo", "Cy"]);

  await press(teacher, "Start the race");
  for (const racer of racers) await sees(racer, "button[name=tile]");
  await win(ann, race);
  await sees(ann, ".dialog");
  await win(bo, race);
  await sees(bo, ".dialog");
  await press(bo, "Watch the others");
  await shown(cy, "button[name=tile]").first().click();
  await barHolds(bo, 1);

  await site.server.restart("SIGTERM");
  await sees(teacher, ".cover.now");
  await until("the projector", async () => (await teacher.locator(".cover.now").count()) === 0);
  await press(teacher, "End this round…");
  await press(teacher, "Yes, end it for everyone");
  for (const racer of racers) await lists(racer, ".lanes i", ["150", "140", "0"]);
  await press(teacher, "Start round 2");
  for (const racer of racers) await sees(racer, "button[name=tile]");
  await shown(ann, "button[name=tile]").first().click();
  await barHolds(ann, 1);
  for (const racer of [bo, cy, ann]) await win(racer, race);
  await lists(teacher, ".podium a", ["Bo", "Ann", "Cy"]);

  await press(teacher, "Race again");
  for (const page of [teacher, ...racers]) await lists(page, ".race-title h1", ["A race of 2 rounds"]);
});

test("the projector shows the code and 50 whole names without scrolling, and with scripts it outlives a crash", async () => {
  const [teacher, pupil] = [await site.visitor({ ...PROJECTOR, ...OUTAGE }), await site.visitor()];
  const race = await post(teacher, "/races", { ...EASY, rounds: 2 });
  for (let number = 10; number < 60; number++) {
    await pupil.context().clearCookies();
    await join(pupil, race, `Maximiliane Woodhouse ${number}`);
  }
  const clipped = () => shown(teacher, ":is(.lanes bdi, #race-code, .qr)").evaluateAll((all) => all.flatMap((each) => {
    const { top, left, right, bottom } = each.getBoundingClientRect();
    const lane = each.closest("li")?.getBoundingClientRect() ?? { top: 0, left: 0, right: innerWidth, bottom: innerHeight };
    const overhang = Math.max(lane.top - top, lane.left - left, right - lane.right, bottom - lane.bottom, bottom - innerHeight);
    return overhang > 1 || each.scrollWidth > each.clientWidth ? [each.outerHTML] : [];
  }));
  await showRace(teacher, race, "screen");
  assert.equal(await shown(teacher, ".lanes bdi").count(), 50);
  assert.deepEqual(await clipped(), []);
  await site.server.restart("SIGKILL");
  await post(teacher, `${race}/start`);
  await win(pupil, race);
  await sees(teacher, "[data-phase=running]");
  assert.deepEqual(await clipped(), []);
  await post(teacher, `${race}/finish`);
  await sees(teacher, ".podium");
  assert.deepEqual(await clipped(), []);
});

test("a waiting racer can clear the tiny board without scripts", async () => {
  const [creator, ann] = [await site.visitor(), await site.visitor({ ...PHONE, ...SCRIPTS_OFF })];
  const race = await post(creator, "/races", EASY);
  await join(ann, race, "Ann");
  await showRace(ann, race);
  assert.equal(await shown(ann, "#tiny input").count(), 3);
  for (let picks = 0; picks < 9; picks++) await shown(ann, "#tiny input").first().click();
  await press(ann, "Again");
  await until("a full board", async () => (await shown(ann, "#tiny input").count()) === 3);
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
  test(`in ${engine} without scripts, a racer is led to the board, and from its result to the next round's`, async (context) => {
    const [window, creator] = [new Window(), await site.visitor()];
    context.after(() => window.close());
    await window.open(engine, site.server.origin, SCREENS[3]);
    const race = await post(creator, "/races", { ...EASY, rounds: 2 });
    await join(window, race, "Ann");
    await window.goto(race);
    await window.find("#tiny input");
    await post(creator, `${race}/start`);
    await window.find("button[name=tile]");
    await win(window, race);
    await window.find(".dialog");
    await post(creator, `${race}/start`);
    // A frame that waited for its `Refresh` header instead would miss the countdown.
    await window.find("[data-phase=countdown]");
    await window.find("button[name=tile]");
  });
}
