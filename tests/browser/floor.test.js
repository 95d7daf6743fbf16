// The oldest supported browsers: the linter that guards them, and what pages do when a feature is missing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { ESLint } from "eslint";
import { stopClock } from "./harness/clock.js";
import { openDuel } from "./harness/duels.js";
import { post } from "./harness/forms.js";
import { show } from "./harness/frame.js";
import { holdMoves } from "./harness/network.js";
import { SCRIPTS_OFF, Site } from "./harness/site.js";
import { SCATTER, barHolds, fanBoard, openGame, shown, startBoard, tile } from "./harness/tiles.js";
import { until } from "./harness/until.js";

const site = Site.forTests();

const TOO_NEW = {
  "static/css/new.css": [
    "a { color: light-dark(#000, #fff); }",
    "a { width: calc(1px + 1cqw); }",
    "a { height: 1dvh; }",
    "a { --height: 1dvh; }",
    "a { translate: 0 1px; }",
    "a { overflow: clip; }",
    "a:has(b) { top: 0; }",
    "a { b { top: 0; } }",
    "@media (width < 3rem) { a { top: 0; } }",
    "@container (min-width: 3rem) { a { top: 0; } }",
  ],
  "static/site.js": ["structuredClone(1);", "Object.hasOwn({}, 'a');", "new (class { static {} })();"],
};

test("the linter refuses what the oldest browsers lack, unless @supports guards it", async () => {
  const linter = new ESLint({ cwd: fileURLToPath(new URL("../..", import.meta.url)), overrideConfigFile: "tests/browser/eslint.config.js" });
  const errors = async (filePath, text) => (await linter.lintText(text, { filePath }))[0].errorCount;
  for (const [file, samples] of Object.entries(TOO_NEW)) {
    for (const sample of samples) assert.ok(await errors(file, sample), sample);
  }
  assert.equal(await errors("static/css/new.css", "@supports (height: 1dvh) { a { height: 1dvh; --height: 1dvh; } }"), 0);
});

const WITHOUT_HTMX = {
  "a submit event names no button": (page) =>
    page.addInitScript(() => Object.defineProperty(SubmitEvent.prototype, "submitter", { value: null })),
  "htmx does not start": (page) => page.route(/htmx\.\w+\.js$/, (route) => route.fulfill({ contentType: "text/javascript", body: "" })),
};

for (const [lack, arrange] of Object.entries(WITHOUT_HTMX)) {
  test(`when ${lack}, a pick is a plain post and a waiting duel still updates`, async () => {
    const [page, guest] = [await site.visitor(), await site.visitor()];
    await arrange(page);
    const [id] = await openGame(page, SCATTER);
    const [request] = await Promise.all([page.waitForRequest((sent) => sent.method() === "POST"), tile(page, id).click()]);
    assert.ok(request.isNavigationRequest());
    await barHolds(page, 1);

    await post(guest, `${await openDuel(page, "friend")}/accept`);
    await until("the duel", () => shown(page, "#duel[data-phase=playing]").count());
  });
}

test("without :user-valid, the live board waits for the server, and still guards a pressed tile's spot", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await page.route("**/*.css", async (route) => {
    const response = await page.request.get(route.request().url());
    await route.fulfill({ response, body: (await response.text()).replaceAll(":user-", ":unknown-") });
  });
  await stopClock(page);
  await show(page, await startBoard(page, fanBoard(2)));
  const release = await holdMoves(page);
  await tile(page, 5).click();
  assert.equal(await tile(page, 4).count(), 0);
  release();
  await tile(page, 4).waitFor();
  await barHolds(page, 1);
  assert.equal(await shown(page, ".pick > s").count(), 1);
});

test("without registered properties, a link to autoplay leads to stepping", async () => {
  const page = await site.visitor(SCRIPTS_OFF);
  await page.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll("@property", "@unknown") });
  });
  await openGame(page, SCATTER, 60);
  await page.goto(`${await page.locator("#replay-link").getAttribute("href")}?step=1&play=1`);
  assert.equal(await page.locator(".tray .slots > :visible").count(), 1);
  assert.equal(await page.locator(".controls :is(.play, [name=speed]):visible").count(), 0);
  await page.getByRole("link", { name: "Next move" }).click();
  await barHolds(page, 2);
});
