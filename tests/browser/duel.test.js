import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { atTurn, openDuel, steer } from "./harness/duels.js";
import { post } from "./harness/forms.js";
import { gameShows, screenOf } from "./harness/frame.js";
import { addLatency } from "./harness/network.js";
import { PHONE, PLAIN, SCRIPTS_OFF, SCRIPT_SETTINGS, Site } from "./harness/site.js";
import { centreOf, shown } from "./harness/tiles.js";
import { until } from "./harness/until.js";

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

/** The live frame may go to another stream meanwhile. */
const sees = (page, selector, patience) => until(selector, () => shown(page, selector).count(), patience);

const openWay = (page) => screenOf(page).locator("#steer button:enabled:visible", { hasText: "open" }).first();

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

for (const [setting, options] of Object.entries({ "on a plain page": PLAIN, "with scripts": {} })) {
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

    await guest.locator(".status summary.more").click();
    // This turn is never played, and the first may have led into a dead end.
    await host.locator("#steer button:enabled").first().click();
    await guest.getByText("Resign", { exact: true }).click();
    const won = host.getByRole("heading", { name: "You win!" }).waitFor();
    await Promise.all([won, guest.getByRole("button", { name: "Yes, resign" }).click()]);

    // Without scripts these pages ask for news after a second, and Playwright cannot press a button while they do.
    const offered = host.locator("form:has([name=cancel])").getAttribute("action");
    const waiting = await post(guest, `${new URL(host.url()).pathname}/rematch`);
    const decline = await offered;
    await guest.goto(waiting);
    await Promise.all([guest.getByText("declined the rematch").waitFor(), post(host, decline, { cancel: 1 })]);
  });
}

test("without scripts, two people who meet in the lobby play a turn, and neither page loads again", async () => {
  const players = [await site.visitor(SCRIPTS_OFF), await site.visitor(SCRIPTS_OFF)];
  let loads = 0;
  for (const page of players) {
    await openDuel(page, "lobby");
    page.on("domcontentloaded", () => loads++);
  }
  for (const page of players) {
    await sees(page, "#steer button:enabled");
    await gameShows(page);
    await openWay(page).click();
  }
  for (const page of players) await sees(page, "#duel[data-turn='1']");
  assert.equal(loads, 0);
});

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

/** A duel against a bot, with two open cells above the start. */
async function openWithRoomAbove(page) {
  for (;;) {
    await openDuel(page, "searching");
    const rows = (await page.locator("pre").textContent()).split("\n");
    if (rows[9][2] === "." && rows[10][2] === ".") return page.locator("#steer[data-htmx-powered]").waitFor();
  }
}

test("against a bot quick keys make a turn each, and the key for turning back makes none", async () => {
  const page = await site.visitor();
  await openWithRoomAbove(page);
  await addLatency(page, 150);
  const sent = [];
  page.on("request", (request) => request.method() === "POST" && sent.push(request.postDataJSON().direction));
  for (const key of ["ArrowUp", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await atTurn(page, 2);
  await page.keyboard.press("ArrowDown");
  await sleep(400);
  assert.deepEqual(sent, ["up", "up"]);
});

test("a turn whose answer is lost shows all the same", async () => {
  const page = await site.visitor({ expectedErrors: /ERR_CONNECTION_RESET|Failed to fetch/ });
  await openWithRoomAbove(page);
  await page.route("**/moves", (route) => route.fetch().then(() => route.abort("connectionreset")), { times: 1 });
  await page.keyboard.press("ArrowUp");
  await atTurn(page, 1);
  await page.locator("#failure").waitFor({ state: "hidden" });
  await page.keyboard.press("ArrowUp");
  await atTurn(page, 2);
});

test("asking for news slows down when it is answered at once, and stops at a 404", async () => {
  const page = await site.visitor({ expectedErrors: /404/ });
  let asked = 0;
  await page.route(/after=/, (route) => (asked++, route.continue({ url: route.request().url().split("?")[0] })));
  const duel = await openDuel(page, "friend");
  await sleep(3000);
  assert.ok(asked >= 1 && asked <= 4, `${asked} requests`);
  await post(page, `${duel}/resign`, { cancel: 1 });
  await page.locator("#failure:not(:empty)").waitFor();
  asked = 0;
  await sleep(9000);
  assert.equal(asked, 0);
});

test("when the time is up the result shows by itself, with scripts and without", async () => {
  const [host, guest] = await Promise.all(SCRIPT_SETTINGS.map(([, options]) => site.visitor(options)));
  await guest.goto(await post(guest, `${await openDuel(host, "friend")}/accept`));
  await Promise.all([host, guest].map((page) => sees(page, "h2:text-is('A draw')", 45_000)));
});

test("without a clipboard, Copy says whether the older way worked", async () => {
  for (const [works, message] of [[true, "Copied"], [false, "Copy it by hand"]]) {
    const page = await site.visitor();
    await page.addInitScript((copies) => {
      delete Navigator.prototype.clipboard;
      if (!copies) document.execCommand = () => false;
    }, works);
    await openDuel(page, "friend");
    await page.getByRole("button", { name: "Copy" }).click();
    await page.getByRole("button", { name: message }).waitFor();
  }
});
