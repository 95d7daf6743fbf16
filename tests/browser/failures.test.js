import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./harness/site.js";
import { SCATTER, barHolds, openGame, tile } from "./harness/tiles.js";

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
    const board = await page.locator("#panel").innerHTML();
    await page.route("**/moves", answer, { times: 1 });

    await tile(page, id).click();
    await page.locator("#failure").getByText(message).waitFor();
    await page.locator(".flying").waitFor({ state: "detached" });
    assert.equal(await page.locator("#panel").innerHTML(), board);
    assert.equal(await tile(page, id).evaluate((pressed) => getComputedStyle(pressed).opacity), "1");

    await tile(page, id).click();
    await barHolds(page, 1);
    await page.locator("#failure").waitFor({ state: "hidden" });
  });
}
