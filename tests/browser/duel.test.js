import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { atTurn, openDuel, steer } from "./harness/duels.js";
import { PHONE, SCRIPT_SETTINGS, Site } from "./harness/site.js";
import { centreOf } from "./harness/tiles.js";

const site = Site.forTests();

const DIRECTIONS = {
  up: { arrow: "ArrowUp", letter: "w", swipe: [0, -80] },
  right: { arrow: "ArrowRight", letter: "d", swipe: [80, 0] },
  down: { arrow: "ArrowDown", letter: "s", swipe: [0, 80] },
  left: { arrow: "ArrowLeft", letter: "a", swipe: [-80, 0] },
};

/** The direction that a gesture posts, in a new duel. */
async function directionSentBy(page, gesture) {
  await openDuel(page, "careless");
  await page.locator("#steer[data-htmx-powered]").waitFor();
  const [request] = await Promise.all([page.waitForRequest("**/moves"), gesture()]);
  await atTurn(page, 1);
  return request.postDataJSON().direction;
}

async function swipeOverArena(page, [right, down]) {
  const [x, y] = await centreOf(page.locator(".arena"));
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (const part of [0.5, 1]) await touch("touchMove", { x: x + right * part, y: y + down * part });
  await touch("touchEnd");
}

const openWay = (page) => page.locator("#steer button:enabled", { hasText: "open" }).first();

test("arrow keys and WASD steer", async () => {
  const page = await site.visitor();
  for (const [direction, { arrow, letter }] of Object.entries(DIRECTIONS)) {
    for (const key of [arrow, letter]) assert.equal(await directionSentBy(page, () => page.keyboard.press(key)), direction);
  }
});

test("a swipe over the arena steers", async () => {
  const page = await site.visitor(PHONE);
  for (const [direction, { swipe }] of Object.entries(DIRECTIONS)) {
    assert.equal(await directionSentBy(page, () => swipeOverArena(page, swipe)), direction);
  }
});

for (const [setting, options] of SCRIPT_SETTINGS) {
  test(`between two people a waiting page updates by itself, and a choosing page is left alone, ${setting}`, async () => {
    const [host, guest] = [await site.visitor(options), await site.visitor(options)];
    await openDuel(host, "friend");
    await guest.goto(await host.locator("#invite-link").inputValue());
    await guest.getByRole("button", { name: "Accept" }).click();
    await host.locator("#duel[data-phase=playing]").waitFor();
    await openWay(guest).focus();

    const requests = [];
    guest.on("request", (request) => request.url().includes("/duels/") && requests.push(request.url()));
    await openWay(host).click();
    await host.getByText("Waiting for your rival").waitFor();
    assert.ok(await steer(host, "up").isDisabled());
    // Longer than a waiting page takes to ask for news.
    await sleep(2000);
    assert.deepEqual(requests, []);

    await guest.keyboard.press("Enter");
    await Promise.all([atTurn(host, 1), atTurn(guest, 1)]);
    await host.locator("#steer button:focus").waitFor();

    await guest.locator(".status summary").click();
    await openWay(host).click();
    await guest.getByRole("button", { name: "Resign" }).click();
    await host.getByRole("heading", { name: "You win!" }).waitFor();
  });
}

test("asking for news does not take the invite link from under someone who is copying it", async () => {
  const page = await site.visitor();
  // Without its query the server answers at once, as it does when a long wait brings no news.
  await page.route(/after=/, (route) => route.continue({ url: route.request().url().split("?")[0] }));
  await openDuel(page, "friend");
  await page.locator("#invite-link").selectText();
  for (let answers = 0; answers < 3; answers++) await page.waitForEvent("requestfinished");
  const selected = await page.evaluate(() => getSelection().toString());
  assert.equal(selected, page.url());
});
