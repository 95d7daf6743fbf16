import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./harness/site.js";
import { SCATTER, barHolds, openGame, pending, tile } from "./harness/tiles.js";

const site = Site.forTests();

const FAILURES = [
  {
    cause: "a lost connection",
    answer: (route) => route.abort("internetdisconnected"),
    expectedErrors: /ERR_INTERNET_DISCONNECTED|Failed to fetch/,
    message: /did not reach the server/,
  },
  {
    cause: "a proxy's error page",
    answer: (route) => route.fulfill({ status: 502, contentType: "text/html", body: "<h1>Bad Gateway</h1>" }),
    expectedErrors: /502/,
    message: /did not reach the server/,
  },
  {
    cause: "the server's own refusal",
    answer: (route) => route.continue({ postData: "tile=sheep" }),
    expectedErrors: /400/,
    message: /must be a whole number/,
  },
];

for (const { cause, answer, expectedErrors, message } of FAILURES) {
  test(`${cause} shows a message, keeps the board, and lets the move be made again`, async () => {
    const page = await site.visitor({ expectedErrors });
    const [id] = await openGame(page, SCATTER);
    const freeTiles = () => page.locator("#panel [name=tile]").evaluateAll((tiles) => tiles.map(({ value }) => value));
    const board = await freeTiles();
    await page.route("**/moves", answer, { times: 1 });

    await tile(page, id).click();
    await page.locator("#failure").getByText(message).waitFor();
    await pending(page).waitFor({ state: "detached" });
    assert.deepEqual(await freeTiles(), board);
    assert.equal(await tile(page, id).evaluate((pressed) => getComputedStyle(pressed).opacity), "1");

    await tile(page, id).click();
    await barHolds(page, 1);
    await page.locator("#failure").waitFor({ state: "hidden" });
  });
}

test("after a move whose answer is lost, no other is sent until the true board has been fetched", async () => {
  const page = await site.visitor({ expectedErrors: /ERR_CONNECTION_RESET|Failed to fetch/ });
  const [first, second] = await openGame(page, SCATTER);
  await page.locator("#moves[data-htmx-powered]").waitFor();
  let [moves, isDown] = [0, true];
  await page.route("**/games/**", async (route) => {
    if (route.request().method() === "POST" && ++moves === 1) await route.fetch();
    await (isDown ? route.abort("connectionreset") : route.continue());
  });

  await tile(page, first).click();
  await page.locator("#failure").getByText(/Trying again/).waitFor();
  await page.locator("#panel [name=tile]").last().click();
  isDown = false;
  await barHolds(page, 1);
  await page.locator("#failure").waitFor({ state: "hidden" });
  assert.equal(moves, 1);
  await tile(page, second).click();
  await barHolds(page, 2);
});
